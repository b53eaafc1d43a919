/** The table of a class. A row opens that student's search. */
import { Component } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { WithCode } from "../../www/page/controls.jsx";
import { t } from "../../www/page/text.js";
import { Button } from "../../www/ui/button.jsx";
import { translate } from "../view/strings.js";
import { toneOf } from "./groups.js";
import { openRow } from "./open.js";
import { languageOf, verdictTitleOf } from "./rows.js";

/** @import { MarkedRow, Order, Row } from "./rows.js" */

/** @typedef {MarkedRow & { classId: string, isCurrent: boolean, tag: string }} RowProps `tag` is that of the page's language. */

const SORTED_COLUMNS = /** @type {const} */ (["file", "language", "verdict"]);

/** The row that was opened last, and how far down the window it stood. @type {{ classId: string, rowId: number, top: number } | undefined} */
let leftAt;

/** Puts that row back where it stood, even if the rows above it have grown since. @param {string} classId */
function useReturnToRow(classId) {
  const body = useRef(/** @type {HTMLTableSectionElement | null} */ (null));
  useLayoutEffect(() => {
    if (leftAt?.classId !== classId) return;
    const { rowId, top } = leftAt;
    const row = body.current?.querySelector(`[data-id="${rowId}"]`);
    if (!row) return;
    row.querySelector("button")?.focus({ preventScroll: true });
    // The browser restores its own idea of the position first.
    const frame = requestAnimationFrame(() => scrollBy(0, row.getBoundingClientRect().top - top));
    return () => cancelAnimationFrame(frame);
  }, [classId]);
  return body;
}

/** @param {{ row: Row }} props */
const FileName = ({ row: { student, name } }) => (
  <>
    <bdi>{student ?? name}</bdi>
    {student && <bdi class="name">{name}</bdi>}
  </>
);

/**
 * It is drawn again only when it changes, since there may be thousands. `useMemo` would do that too,
 * but then each row keeps in memory the whole table as it was when that row last changed.
 * @extends {Component<RowProps>}
 */
class TableRow extends Component {
  /** @param {RowProps} next */
  shouldComponentUpdate({ row, outcome, isCurrent, tag }) {
    const { props } = this;
    return (
      row !== props.row ||
      outcome !== props.outcome ||
      isCurrent !== props.isCurrent ||
      tag !== props.tag
    );
  }

  render() {
    const { classId, row, outcome, isCurrent } = this.props;
    const canOpen = outcome?.kind !== "skipped";
    /** @param {import("preact").TargetedMouseEvent<HTMLElement>} event */
    function open({ currentTarget, detail: clickCount }) {
      const isSelecting = clickCount > 0 && getSelection()?.containsNode(currentTarget, true);
      if (isSelecting && !getSelection()?.isCollapsed) return;
      leftAt = { classId, rowId: row.id, top: currentTarget.getBoundingClientRect().top };
      openRow(classId, row.file);
    }
    return (
      <tr
        data-id={row.id}
        data-file={row.file.path}
        data-kind={outcome?.kind}
        data-tone={isCurrent ? "now" : outcome && toneOf(outcome.group)}
        onClick={canOpen ? open : undefined}
      >
        <th scope="row" title={row.file.path} translate={false}>
          {canOpen ? (
            // Its click reaches the row. It is there for the keyboard.
            <button type="button">
              <FileName row={row} />
            </button>
          ) : (
            <FileName row={row} />
          )}
        </th>
        <td class="language">{languageOf({ row, outcome })}</td>
        <td class="verdict">
          {isCurrent ? translate("class.checking") : verdictTitleOf({ row, outcome })}
        </td>
        <td class="sentence">{outcome && <WithCode text={outcome.sentence()} />}</td>
      </tr>
    );
  }
}

/** @param {{ classId: string, rows: MarkedRow[], current?: Row, order: Order, onSort: (order: Order) => void }} props */
export function ClassTable({ classId, rows, current, order, onSort }) {
  const body = useReturnToRow(classId);
  const direction = order.isDescending ? "descending" : "ascending";
  return (
    <table id="class" aria-label={translate("class.table")}>
      <thead>
        <tr>
          {SORTED_COLUMNS.map((column) => (
            <th
              key={column}
              scope="col"
              class={`by-${column}`}
              aria-sort={column === order.column ? direction : undefined}
            >
              <Button
                label={translate(`class.column.${column}`)}
                icon="choose"
                onPress={() =>
                  onSort({ column, isDescending: column === order.column && !order.isDescending })
                }
              />
            </th>
          ))}
          <th scope="col" class="sentence">
            {translate("class.column.sentence")}
          </th>
        </tr>
      </thead>
      <tbody ref={body}>
        {rows.map(({ row, outcome }) => (
          <TableRow
            key={row.id}
            classId={classId}
            row={row}
            outcome={outcome}
            isCurrent={row === current}
            tag={t.tag}
          />
        ))}
      </tbody>
    </table>
  );
}
