/** While presenting: the QR code of what is on screen. */
import { useLayoutEffect } from "preact/hooks";
import { closeDialog } from "../dialog.jsx";
import { useBaseText, useLanguages } from "./memory.js";
import { QrDialog } from "./qr-dialog.jsx";
import { useViewLink } from "./view-link.js";

/** In full screen a browser takes Esc for itself, and leaves full screen. Only Chromium lends the key. */
function borrowEscape() {
  const { keyboard } = /** @type {any} */ (navigator);
  keyboard?.lock(["Escape"]).catch(() => {});
  return () => keyboard?.unlock();
}

export default function PresentQr() {
  const [baseText, setBaseText] = useBaseText();
  const [languages] = useLanguages();
  const writeLink = useViewLink();
  useLayoutEffect(borrowEscape, []);
  return (
    <QrDialog
      writeLink={(base) => writeLink(base, languages.link)}
      baseText={baseText}
      onBaseChange={setBaseText}
      onClose={closeDialog}
    />
  );
}
