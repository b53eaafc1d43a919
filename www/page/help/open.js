/** The way to the Help dialog, which loads on demand. */
import { openDialog } from "../dialog.jsx";

export const openHelp = () => openDialog(() => import("./dialog.jsx"));
