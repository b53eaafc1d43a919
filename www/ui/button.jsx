/** The one button, for the figure and the page. */

/** Outlines on a 20-unit square. */
const ICONS = {
  restart: "M5 4.5v11M15 5v10l-7-5z",
  back: "M12.5 4.5 7 10l5.5 5.5",
  step: "M7.5 4.5 13 10l-5.5 5.5",
  play: "M6.5 4.5v11L15.5 10z",
  pause: "M7 4.5v11M13 4.5v11",
  solution: "M3.5 5.5 8 10l-4.5 4.5M14 6l4 4-4 4-4-4z",
  deadEnd: "M3.5 5.5 8 10l-4.5 4.5M11.5 7l6 6M17.5 7l-6 6",
  skip: "M2.5 10C5 2.5 14 2.5 17 10M17.5 5.5 17 10l-4-1.5M9.5 11l3.5 6H6z",
  numbers: "M8 4 6.5 16M13.5 4 12 16M4.5 7.5H16M4 12.5h11.5",
  dice: "M4 4h12v12H4zM7.3 7.3h.01M10 10h.01M12.7 12.7h.01",
  choose: "M5.5 8 10 12.5 14.5 8",
  less: "M5 10h10",
  more: "M5 10h10M10 5v10",
  close: "M5 5l10 10M15 5 5 15",
  menu: "M4 6h12M4 10h12M4 14h12",
  globe: "M10 2a8 8 0 0 0 0 16 8 8 0 0 0 0-16c-4.5 4-4.5 12 0 16 4.5-4 4.5-12 0-16M2 10h16",
};

/**
 * @typedef {object} ButtonProps
 * @property {() => unknown} onPress
 * @property {string} [label] The text on it.
 * @property {string} [name] Its tooltip and its name for screen readers, where the text may be hidden.
 * @property {keyof typeof ICONS} [icon]
 * @property {boolean} [pressed] Only for a toggle.
 * @property {boolean} [disabled] It does nothing, but it keeps the focus, which a native one would lose.
 * @property {boolean} [ignoresDoubleClick] Whether a double click is one press, as it is on a toggle.
 */

/** @param {import("preact").ComponentProps<"button"> & ButtonProps} props */
export function Button({
  onPress,
  label,
  name,
  icon,
  pressed,
  disabled,
  ignoresDoubleClick = pressed !== undefined,
  ...attributes
}) {
  /** @param {MouseEvent} event */
  function onClick({ detail: clickCount }) {
    if (disabled || (ignoresDoubleClick && clickCount > 1)) return;
    onPress();
  }
  return (
    <button
      type="button"
      part="button"
      aria-label={name}
      title={name}
      aria-pressed={pressed}
      aria-disabled={disabled}
      onClick={onClick}
      {...attributes}
    >
      {icon && (
        <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
          <path d={ICONS[icon]} />
        </svg>
      )}
      {label && <span>{label}</span>}
    </button>
  );
}
