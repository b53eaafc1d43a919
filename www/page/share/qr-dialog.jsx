/** A link as a QR code that fills the screen, or why it can't be one. */
import "./qr.css";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { renderSVG } from "uqr";
import { Field, Problem } from "../controls.jsx";
import { Dialog } from "../dialog.jsx";
import { state } from "../state.js";
import { errorText } from "../task.jsx";
import { DEFAULT_BASE, IS_PAGE_LOCAL, readBase } from "./base-address.js";
import { t } from "./text.js";

/** @import { Base } from "./base-address.js" */

/** What the largest code holds, with the least error correction. A screen has no smudges to correct. */
const MAX_BYTES = 2953;
/** A longer link needs more than 77 modules across, each under 9 pixels on a small projector. */
const DENSE_LENGTH = 520;
/** The white margin that the standard asks for, in modules. */
const QUIET_ZONE = 4;
/** Many clickers have a button that sends F5, which would reload the page. */
const CLICKER_KEYS = ["PageDown", "PageUp", "F5"];

/** @type {(writeLink: (base: Base) => string, baseText: string) => { link?: string, problem?: string }} */
function linkForPhones(writeLink, baseText) {
  try {
    const base = readBase(baseText);
    const link = writeLink(base);
    const { length } = new TextEncoder().encode(link);
    if (length > MAX_BYTES) return { problem: t("share.qr.tooLong", { length, max: MAX_BYTES }) };
    if (base.isLocal) return { problem: t("share.qr.local") };
    if (base.isRelative) return { problem: t("share.qr.relative") };
    return { link };
  } catch (error) {
    return { problem: errorText(error) };
  }
}

/** It is an image, so it stays black on white in any theme, and can be saved. @param {{ link: string }} props */
function QrCode({ link }) {
  const source = useMemo(() => {
    const svg = renderSVG(link, { ecc: "L", boostEcc: true, border: QUIET_ZONE });
    return `data:image/svg+xml,${encodeURIComponent(svg)}`;
  }, [link]);
  return <img src={source} alt={t("share.qr.picture")} />;
}

/** @param {() => void} onClose */
function useClickerToClose(onClose) {
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    function onKey(event) {
      if (!CLICKER_KEYS.includes(event.key)) return;
      event.preventDefault();
      onClose();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}

/**
 * @param {object} props
 * @param {(base: Base) => string} props.writeLink It throws if there is no link, and gives "" while one is being made.
 * @param {string} props.baseText
 * @param {(text: string) => void} props.onBaseChange
 * @param {() => void} props.onClose
 */
export function QrDialog({ writeLink, baseText, onBaseChange, onClose }) {
  useClickerToClose(onClose);
  const { link, problem } = linkForPhones(writeLink, baseText);
  const title = t(problem ? "share.qr.none" : "share.qr.title");
  return (
    <Dialog id="qr" title={title} onClose={onClose} closesOnBackdrop>
      {link && <QrCode link={link} />}
      <div class="form">
        {link && (
          <p class="address" translate={false}>
            {link.replace(/^https:\/\/|(index\.html)?#.*/g, "")}
          </p>
        )}
        {link && link.length > DENSE_LENGTH && <p>{t("share.qr.dense")}</p>}
        <Problem text={problem} />
        {(IS_PAGE_LOCAL || baseText !== DEFAULT_BASE) && (
          <Field isText label={t("share.base")} value={baseText} onChange={onBaseChange} />
        )}
        {state.isPresenting && <p class="hint">{t("share.qr.goOn")}</p>}
      </div>
    </Dialog>
  );
}
