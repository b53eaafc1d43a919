/** A worksheet's two printed pages: the task, and its answer key. */

import { featuresOf } from "../../../engine/algorithms.js";
import { namesFor } from "../../../i18n/names.js";
import { laneName } from "../../../i18n/race.js";
import { Board } from "../../../ui/board.jsx";
import { circle } from "../../../ui/shapes.js";
import { TreeDrawing } from "../../../ui/tree-drawing.jsx";
import { layOutTree } from "../../../ui/tree-layout.js";
import { boardsWorksheet, treeWorksheet } from "./sheets.js";
import { t } from "./text.js";

/** @import { Settings } from "../../../element/attributes.js" */
/** @import { Frame } from "../../../engine/sources/source.js" */
/** @import { Labels } from "../../../i18n/names.js" */

/** The room for a tree, in CSS pixels of the printed page. */
const TREE_WIDTH = 660;
const BLANK_HEIGHT = 590;
const KEY_HEIGHT = 800;
const KEY_LEVEL_HEIGHT = 125;

/** @param {Settings} settings */
const titleOf = (settings) =>
  t("worksheet.title", {
    algorithm: laneName({ algorithm: settings.algorithm, features: featuresOf(settings) }, t),
    board: t("board", { count: settings.n }),
  });

/** @param {{ settings: Settings, isKey?: boolean, children: import("preact").ComponentChildren }} props */
const Page = ({ settings, isKey, children }) => (
  <article class="sheet themed">
    <div class="sheet-head">
      <h2>{isKey ? t("worksheet.keyTitle", { title: titleOf(settings) }) : titleOf(settings)}</h2>
      {!isKey && <p class="name-line">{t("worksheet.name")}</p>}
    </div>
    {children}
  </article>
);

/** @param {string[]} texts */
const paragraphs = (texts) => texts.map((text) => <p key={text}>{text}</p>);

/** @param {{ figures: import("./sheets.js").Figure[], columns: number, labels: Labels }} props */
const Boards = ({ figures, columns, labels }) => (
  <div class="boards" style={{ "--columns": columns }}>
    {figures.map(({ frame, caption, showsCosts, showsRemovals }) => (
      <figure key={caption} class={showsCosts || showsRemovals ? "shows-lit" : ""}>
        <Board
          frame={frame}
          names={namesFor(frame, labels, t)}
          isBare={!showsCosts && !showsRemovals}
          showsCosts={showsCosts}
        />
        <figcaption>{caption}</figcaption>
      </figure>
    ))}
  </div>
);

/** @param {Settings} settings */
export function boardsPages(settings) {
  const { columns, task, blanks, outcome, answers } = boardsWorksheet(settings);
  return (
    <>
      <Page settings={settings}>
        {paragraphs(task)}
        <Boards figures={blanks} columns={columns} labels={settings.labels} />
      </Page>
      <Page settings={settings} isKey>
        <p>{outcome}</p>
        <Boards figures={answers} columns={columns} labels={settings.labels} />
      </Page>
    </>
  );
}

/** The root, and a dotted line for each level. @param {{ levelNames: string[] }} props */
function BlankTree({ levelNames }) {
  const rootY = 16;
  const levelHeight = Math.min(130, (BLANK_HEIGHT - 3 * rootY) / levelNames.length);
  const yOf = (/** @type {number} */ index) => rootY + (index + 1) * levelHeight;
  return (
    <svg
      class="blank-tree"
      viewBox={`0 0 ${TREE_WIDTH} ${BLANK_HEIGHT}`}
      role="img"
      aria-label={t("worksheet.blankTree")}
    >
      <path class="guides" d={levelNames.map((_, at) => `M0 ${yOf(at)}H${TREE_WIDTH}`).join("")} />
      {levelNames.map((name, at) => (
        <text key={at} y={yOf(at) - 6}>
          {name}
        </text>
      ))}
      <path d={circle(TREE_WIDTH / 2, rootY, 14)} />
      <text class="root" x={TREE_WIDTH / 2} y={rootY + 5.5}>
        1
      </text>
    </svg>
  );
}

/** @param {{ frame: Frame, labels: Labels, levelCount: number }} props */
function AnswerTree({ frame, labels, levelCount }) {
  const names = namesFor(frame, labels, t);
  const height = Math.min(KEY_HEIGHT, KEY_LEVEL_HEIGHT * (levelCount + 1));
  const layout = layOutTree(frame, TREE_WIDTH, height, names);
  return (
    <svg
      class="answer-tree"
      viewBox={`0 0 ${layout.width} ${layout.height}`}
      role="img"
      aria-label={t("worksheet.answerTree", { nodes: t("nodes", { count: layout.nodes.length }) })}
    >
      <g aria-hidden="true">
        <TreeDrawing layout={layout} frame={frame} names={names} />
      </g>
    </svg>
  );
}

/** @param {Settings} settings */
export function treePages(settings) {
  const { task, first, levelNames, outcome, last } = treeWorksheet(settings);
  const { labels } = settings;
  return (
    <>
      <Page settings={settings}>
        <div class="task-and-board">
          <div>{paragraphs(task)}</div>
          <Board frame={first} names={namesFor(first, labels, t)} isBare />
        </div>
        <BlankTree levelNames={levelNames} />
      </Page>
      <Page settings={settings} isKey>
        <p>{outcome}</p>
        <AnswerTree frame={last} labels={labels} levelCount={levelNames.length} />
      </Page>
    </>
  );
}
