/** "3 of the 12 different solutions found", with a little board for each. */
import { useEffect, useState } from "preact/hooks";
import { Thumbnail } from "../../ui/gallery.jsx";
import { Button } from "../../ui/widgets.jsx";
import { count } from "../../engine/count.js";
import { family } from "../../engine/play.js";
import { figure } from "../../i18n/translator.js";
import { foundOn, keepFound } from "./found.js";

/** Up to this many, those still to be found have empty places. */
const MOST_PLACES = 12;

/** @type {(found: number, all: number) => string} */
function tally(found, all) {
  if (all === 1)
    return found
      ? "You have found this board's one solution."
      : "This board has one solution to find.";
  if (found === all) return `You have found all ${figure(all)} different solutions.`;
  return `${figure(found)} of the ${figure(all)} different solutions found.`;
}

/**
 * The `queens` are those on the board, and `news` says whether they were a new solution.
 * @type {import("../../ui/widgets.jsx").Part<{ n: number, queens: string, news?: boolean }>}
 */
export function Collection({ n, queens, news }) {
  const [counted, setCounted] = useState({ n: 0, all: 0 });
  const [asking, setAsking] = useState(false);
  useEffect(() => void count(n).then(({ unique }) => setCounted({ n, all: Number(unique) })), [n]);
  if (counted.n !== n) return null;
  const [found, shown, { all }] = [foundOn(n), family(n, queens), counted];
  const empty = Math.max(0, all <= MOST_PLACES ? all - found.size : 0);
  const again = "You had this one. It is ringed below, perhaps turned or mirrored.";
  function forget() {
    if (asking) keepFound(n, []);
    setAsking(!asking);
  }
  return (
    <div id="collection">
      <p role="status">
        <b>{tally(found.size, all)}</b>{" "}
        {shown && news !== undefined
          ? news
            ? "This one is new!"
            : again
          : "Turning or mirroring a board doesn't make it different."}
      </p>
      <div class="thumbnails" aria-hidden="true">
        {[...found].map(([name, queens]) => (
          <div key={name} class={name === shown ? (news ? "shown new" : "shown") : ""}>
            <Thumbnail n={n} queens={queens} />
          </div>
        ))}
        {Array.from({ length: empty }, (_, at) => (
          <div key={at} />
        ))}
      </div>
      <Button
        label={asking ? "Press again to forget them" : "Forget these"}
        hidden={!found.size}
        once
        act={forget}
        onBlur={() => setAsking(false)}
      />
    </div>
  );
}
