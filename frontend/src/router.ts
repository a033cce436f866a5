import { useEffect, useLayoutEffect } from "preact/hooks";
import { Cell, useCell } from "./sync/cell";

const path = new Cell(location.pathname);

export const usePath = (): string => useCell(path);

export function navigate(to: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", to);
  path.set(location.pathname);
  scrollTo(0, 0);
}

/** Whenever `showing` changes, the night's frame goes back to the top, where the news is. */
export function useScrollToTop(showing: string): void {
  useLayoutEffect(() => void document.querySelector("main")?.scrollTo(0, 0), [showing]);
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title ? `${title} · Bunco` : "Bunco";
  }, [title]);
}

addEventListener("popstate", () => path.set(location.pathname));

// A plain link to another screen must not load the page again, which would fail while offline.
addEventListener("click", (event) => {
  const link = (event.target as Element).closest("a");
  if (!link || event.defaultPrevented || event.metaKey || event.ctrlKey || event.shiftKey) return;
  if (link.origin !== location.origin || link.target || link.hash || link.hasAttribute("download")) return;
  if (link.pathname.startsWith("/api/")) return;
  event.preventDefault();
  navigate(link.pathname + link.search);
});
