import { type DOMAttributes, type MouseEvent, type SyntheticEvent, useRef } from "react";

function swallow(event: SyntheticEvent): void {
  event.preventDefault();
  event.stopPropagation();
}

/**
 * Handlers for the pane's root that make a double click or a held Enter count as one press. The second click is dropped
 * wherever it lands, since the first may have put another control under the pointer. No timer is used, so separate
 * presses can come as fast as the user likes.
 */
export function useOnePress(): DOMAttributes<HTMLElement> {
  const beganOnButton = useRef(false);
  function dropRepeat(event: MouseEvent): void {
    const onButton = (event.target as Element).closest("button") !== null;
    if (event.detail === 1 && event.type === "mousedown") beganOnButton.current = onButton;
    if (event.detail > 1 && (onButton || beganOnButton.current)) swallow(event);
  }
  return {
    onMouseDownCapture: dropRepeat,
    onClickCapture: dropRepeat,
    onKeyDownCapture(event) {
      if (event.repeat && event.key === "Enter" && !(event.target instanceof HTMLTextAreaElement)) swallow(event);
    },
  };
}
