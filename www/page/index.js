/** Starts the page: reads the address, and wires up each part around the one board. */
import "../element/index.js";
import { isEmbed, readAddress } from "./address.js";
import { App } from "./app.js";
import { compareView } from "./compare/view.js";
import { countBoardButton } from "./count/board.js";
import { countView } from "./count/view.js";
import { showAlone } from "./embed.js";
import { pageKeys } from "./keys.js";
import { learnView } from "./learn/view.js";
import { positionDialog } from "./position.js";
import { presentMode } from "./present.js";
import { shareDialog } from "./share/dialog.js";
import { takeDialog } from "./take/dialog.js";
import { toolbar } from "./toolbar.js";

if (isEmbed(readAddress())) {
  showAlone();
} else {
  const app = new App();
  app.start({ compare: compareView(app), count: countView(), learn: learnView(app) });
  for (const wire of [toolbar, countBoardButton, positionDialog, shareDialog, takeDialog])
    wire(app);
  pageKeys(app, presentMode(app));
}
