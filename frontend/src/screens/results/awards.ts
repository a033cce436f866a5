// Prizes and door-prize draws in one shape, for the results and for the board's reveal.
import type { DoorPrizeView, PrizeView } from "../../wire";
import { money, names } from "../../words";

export interface Award {
  /** Changes with the winners, so that a prize awarded again is revealed again. */
  key: string;
  title: string;
  reward: string;
  /** Empty while there is no winner. */
  winners: string;
  reason: string;
}

/** So many share it that their names need smaller type. */
export const isCrowded = ({ winners }: Award): boolean => winners.length > 48;

export function prizeAward(prize: PrizeView, currency: string): Award {
  const winners = prize.winners.map(({ player }) => player);
  const cash = prize.cents ? money(prize.cents, currency) : "";
  return {
    key: [prize.index, ...winners.map(({ id }) => id)].join(),
    title: prize.title,
    reward: prize.gift ?? cash,
    winners: names(winners),
    reason: prize.tied.length ? `${prize.reason}. A roll-off between ${names(prize.tied)}` : prize.reason,
  };
}

export function doorAwards(draws: DoorPrizeView[]): Award[] {
  return draws.map(({ gift, winner }, draw) => ({
    key: `draw ${draw}`,
    title: "Door prize",
    reward: gift,
    winners: winner.name,
    reason: "Drawn by lot",
  }));
}
