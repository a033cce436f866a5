let offset = 0;
let quickest = Number.POSITIVE_INFINITY;

/** The server's time, so that a countdown agrees on every screen. */
export const serverNow = (): number => Date.now() + offset;

export function setClock(serverTime: number, roundTrip: number): void {
  const measured = serverTime + roundTrip / 2 - Date.now();
  // A slow answer says little, unless it shows that one of the clocks has been changed.
  if (roundTrip <= quickest || Math.abs(measured - offset) > roundTrip) {
    offset = measured;
    quickest = roundTrip;
  }
}
