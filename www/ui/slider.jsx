/** Sliders, for the figure and the page. */
import { useRef } from "preact/hooks";
import { SPEEDS, speedNotch } from "./pace.js";

/** A finger that has moved this many pixels sideways is dragging. */
const DRAG_DISTANCE = 12;

/** @param {Event} event */
const stopPropagation = (event) => event.stopPropagation();

/**
 * Under a finger it waits to see a tap or a sideways drag, since a swipe up or down is meant for
 * the page. A drag is kept from the host, where it could turn a slide.
 * @param {{ name: string, valueText: string, value: number, min?: number, max: number,
 *   onChange: (value: number) => void, onHold?: (isHeld: boolean) => void }} props
 */
export function Slider({ name, valueText, onChange, onHold, ...range }) {
  /** A touch that may still become a swipe, and the value that it would set. */
  const touch = useRef(/** @type {{ x: number, value?: number } | null} */ (null));
  function acceptTouch() {
    if (touch.current?.value !== undefined) onChange(touch.current.value);
    touch.current = null;
  }
  const { value, min = 0, max } = range;
  return (
    <input
      type="range"
      aria-label={name}
      aria-valuetext={valueText}
      {...range}
      style={{ "--filled": `${((100 * (value - min)) / (max - min || 1)).toFixed(1)}%` }}
      onPointerDown={(event) => {
        event.stopPropagation();
        onHold?.(true);
        touch.current = event.pointerType === "touch" ? { x: event.clientX } : null;
      }}
      onPointerMove={({ clientX }) => {
        if (touch.current && Math.abs(clientX - touch.current.x) > DRAG_DISTANCE) acceptTouch();
      }}
      onPointerUp={() => {
        acceptTouch();
        onHold?.(false);
      }}
      onPointerCancel={() => onHold?.(false)}
      onTouchStart={stopPropagation}
      onKeyDown={() => {
        touch.current = null;
      }}
      onInput={({ currentTarget: input }) => {
        if (!touch.current) return onChange(input.valueAsNumber);
        touch.current.value = input.valueAsNumber;
        input.valueAsNumber = value;
      }}
    />
  );
}

/** @param {{ speed: number, onChange: (speed: number) => void, t: import("../i18n/translator.js").Translator }} props */
export function SpeedSlider({ speed, onChange, t }) {
  const isTop = speed === Infinity;
  return (
    <div class="speed" part="speed">
      {t("speed")}
      <Slider
        name={t("speed")}
        valueText={t(isTop ? "topRateInWords" : "rateInWords", { count: speed })}
        max={SPEEDS.length - 1}
        value={speedNotch(speed)}
        onChange={(notch) => onChange(SPEEDS[notch])}
      />
      <span class="readout">{t(isTop ? "topRate" : "rate", { rate: t.compact(speed) })}</span>
    </div>
  );
}
