import { useLayoutEffect } from "preact/hooks";

/** Keys that work wherever the focus is, unless it is on something that has its own use for them. */
export function useKeys(keys: string[], press: (key: string) => void): void {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      if (!keys.includes(event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
      const owners = event.key === " " ? "button, input" : event.key === "Enter" ? "button, a" : "select";
      if ((event.target as Element).closest(`dialog, ${owners}`)) return;
      event.preventDefault();
      if (!event.repeat) press(event.key);
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  });
}
