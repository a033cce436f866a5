import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { DeadEnd } from "./components/DeadEnd";
import { Loading } from "./components/Loading";
import { Cell, useCell } from "./sync/cell";

const fetchers: (() => Promise<void>)[] = [];

/** A screen whose code is fetched when it is first needed. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  const loaded = new Cell<ComponentType<Props> | "loading" | "failed">("loading");
  const fetchScreen = () =>
    load().then(
      (screen) => loaded.set(screen),
      () => loaded.set("failed"),
    );
  fetchers.push(fetchScreen);
  return (props) => {
    const Screen = useCell(loaded);
    useEffect(() => void fetchScreen(), []);
    if (Screen === "loading") return <Loading />;
    if (Screen !== "failed") return <Screen {...props} />;
    return (
      <DeadEnd title="This screen did not load" reload>
        Check the Wi-Fi, then try again.
      </DeadEnd>
    );
  };
}

/** Fetches every screen now, so that each still opens if the Wi-Fi drops later. */
export function prefetchScreens(): void {
  for (const fetchScreen of fetchers) void fetchScreen();
}
