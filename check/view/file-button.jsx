/** A button that asks for files, and opens them. */
import { useRef } from "preact/hooks";
import { Button } from "../../www/ui/button.jsx";
import { openFiles } from "../class/open.js";

/** @param {{ label: string, class?: string, hidden?: boolean }} props */
export function FileButton(props) {
  const fileInput = useRef(/** @type {HTMLInputElement | null} */ (null));
  return (
    <>
      <Button {...props} onPress={() => fileInput.current?.click()} />
      <input
        ref={fileInput}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget: input }) => {
          openFiles([...(input.files ?? [])]);
          input.value = "";
        }}
      />
    </>
  );
}
