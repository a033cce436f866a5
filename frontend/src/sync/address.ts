import { useEffect } from "preact/hooks";
import type { ServerInfo } from "../wire";
import { Cell, useCell } from "./cell";
import { api } from "./http";
import { load, save } from "./storage";

const server = new Cell<ServerInfo | null>(null);
const chosen = new Cell(load<string>("address"));
const THIS_MACHINE = /\/\/(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])(:|$)/;

function choose(address: string): void {
  save("address", address);
  chosen.set(address);
}

/** Where guests' phones can reach this server, such as `http://192.168.1.20:8000`. Null until known. */
export function useJoinAddress() {
  const info = useCell(server);
  const choice = useCell(chosen);
  useEffect(() => {
    api<ServerInfo>("/server").then(
      (answer) => server.set(answer),
      () => server.set(server.value ?? { addresses: [], needs_password: false }),
    );
  }, []);
  const offered = (info?.addresses ?? []).map((address) => address.replace(/\/$/, ""));
  const addresses = [...new Set([...offered, location.origin])].filter((each) => !THIS_MACHINE.test(each));
  // Of the server's addresses, the one that brought this device here is known to work.
  const proven = offered.find((each) => each === location.origin);
  const preferred = [choice, proven].find((each) => each && addresses.includes(each));
  const address = preferred ?? addresses[0] ?? offered[0] ?? location.origin;
  return { address: info ? address : null, addresses, choose };
}
