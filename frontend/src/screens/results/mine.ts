import { useMe } from "../../sync/night";
import type { Person } from "../../wire";

/** Tells whether someone plays on this device. */
export function useIsMine(): (person: Person) => boolean {
  const { players } = useMe();
  return ({ id }) => players.some(({ player }) => player.id === id);
}
