/** What the verdict rests on: each size, with what was expected beside what was given. */
import { Button } from "../../www/ui/button.jsx";
import { cellsOf } from "./sentences.js";
import { translate } from "./strings.js";

/** A shape for each result, so that it doesn't depend on colour. */
const SYMBOLS = { right: "✓", wrong: "✗", unconfirmed: "?", skipped: "–" };

/** @param {{ report: import("built:judge").Report, shown: number, show: (row: number) => void }} props */
export function Evidence({ report: { rows, target }, shown, show }) {
  if (rows.every(({ n }) => n === null)) return null;
  /** @type {("expected" | "given" | "search")[]} */
  const columns = rows.some(({ search }) => search)
    ? ["expected", "given", "search"]
    : ["expected", "given"];
  return (
    <div id="evidence" role="group" tabIndex={0} aria-label={translate("evidence.title")}>
      <table>
        <thead>
          <tr>
            {["size", ...columns].map((name) => (
              <th key={name} scope="col">
                {translate(`evidence.${name}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, at) => (
            <tr key={at} data-n={row.n} data-result={row.result}>
              <th scope="row">
                <Button
                  label={`${translate("evidence.n", { n: row.n })} ${SYMBOLS[row.result]}`}
                  name={translate("evidence.show", {
                    n: row.n,
                    result: translate(`result.${row.result}`),
                  })}
                  pressed={at === shown}
                  onPress={() => show(at)}
                />
              </th>
              {columns.map((name) => (
                <td key={name} class={name}>
                  {cellsOf(row, target?.goal)[name]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
