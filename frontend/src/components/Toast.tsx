import "./Toast.css";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Cell, useCell } from "../sync/cell";

const shown = new Cell("");
// An open dialog covers the page and hides it from screen readers, so the newest outlet shows the toast.
const outlets = new Cell<object[]>([]);
let timer: number | undefined;

/** A line that shows for a few seconds and never takes a tap. */
export function toast(message: string): void {
  shown.set(message);
  clearTimeout(timer);
  timer = setTimeout(() => shown.set(""), 3_000 + 50 * message.length);
}

/** For a promise's `catch`. */
export const toastError = (error: unknown): void => toast((error as Error).message);

export function Toasts() {
  const message = useCell(shown);
  const outlet = useMemo(() => ({}), []);
  const newest = useCell(outlets).at(-1) === outlet;
  useLayoutEffect(() => {
    outlets.set([...outlets.value, outlet]);
    return () => outlets.set(outlets.value.filter((each) => each !== outlet));
  }, [outlet]);
  return (
    <div class="toasts" role="alert">
      {message && newest && <p class="toast">{message}</p>}
    </div>
  );
}
