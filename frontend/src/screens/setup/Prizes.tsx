import { Button } from "../../components/Button";
import type { OptionGuide, Prize } from "../../wire";
import { count, money } from "../../words";
import { NumberInput } from "./Fields";
import type { HouseRules } from "./houseRules";

const REWARDS = {
  gift: { label: "Wins a gift", start: "A gift" },
  amount: { label: "Wins a fixed sum", start: 10 },
  share: { label: "Wins a % of the pot", start: 0 },
};
type Reward = keyof typeof REWARDS;

const rewardOf = (prize: Prize): Reward =>
  prize.gift != null ? "gift" : prize.amount != null ? "amount" : "share";

interface Props {
  option: OptionGuide;
  prizes: Prize[];
  onPrizes(prizes: Partial<Prize>[]): void;
}

export function PrizeList({ option, prizes, onPrizes }: Props) {
  const splice = (start: number, length: number, ...added: Partial<Prize>[]) =>
    onPrizes([...prizes.slice(0, start), ...added, ...prizes.slice(start + length)]);
  return (
    <div class="stack">
      {prizes.map((prize, index) => {
        const reward = rewardOf(prize);
        const name = `Prize ${index + 1}`;
        const give = (kind: Reward, value: string | number) =>
          splice(index, 1, { for: prize.for, [kind]: value });
        const before = prizes[index - 1];
        return (
          <div key={name} class="setup-prize">
            <select
              aria-label={`${name} is for`}
              value={prize.for}
              onChange={(event) =>
                splice(index, 1, { ...prize, for: event.currentTarget.value as Prize["for"] })
              }
            >
              {option.choices.map(({ value, label }) => (
                <option key={value} value={value}>
                  {label}
                </option>
              ))}
            </select>
            <select
              aria-label={`${name} pays`}
              value={reward}
              onChange={({ currentTarget: { value } }) =>
                give(value as Reward, REWARDS[value as Reward].start)
              }
            >
              {Object.entries(REWARDS).map(([value, { label }]) => (
                <option key={value} value={value}>
                  {label}
                </option>
              ))}
            </select>
            {reward === "gift" ? (
              <input
                aria-label={`${name}: the gift`}
                value={prize.gift ?? ""}
                onInput={(event) => give("gift", event.currentTarget.value)}
              />
            ) : (
              <NumberInput
                aria-label={`${name}: ${reward === "share" ? "percent" : "the sum"}`}
                step={0.01}
                value={prize[reward] || null}
                onValue={(value) => give(reward, value ?? 0)}
              />
            )}
            <div class="row">
              {before && (
                <Button
                  kind="quiet"
                  aria-label={`Move up prize ${index + 1}`}
                  onClick={() => splice(index - 1, 2, prize, before)}
                >
                  Move up
                </Button>
              )}
              <Button kind="quiet" aria-label={`Remove prize ${index + 1}`} onClick={() => splice(index, 1)}>
                Remove
              </Button>
            </div>
          </div>
        );
      })}
      <Button onClick={() => splice(prizes.length, 0, { for: "door", gift: REWARDS.gift.start })}>
        Add a prize
      </Button>
    </div>
  );
}

/** What each prize comes to for tonight's head count. */
export function Payouts({ rules: { preview, players } }: { rules: HouseRules }) {
  if (!preview) return null;
  return (
    <div class="setup-payouts">
      <b>
        Prizes for {count(players, "player")}
        {preview.pot_cents > 0 && `, from a pot of ${preview.pot}`}
      </b>
      <dl class="sums">
        {preview.prizes.map((prize, index) => (
          <div key={index}>
            <dt>{prize.title}</dt>
            <dd>{prize.payout}</dd>
          </div>
        ))}
        {preview.unclaimed_cents > 0 && (
          <div>
            <dt>Left in the pot</dt>
            <dd>{money(preview.unclaimed_cents, preview.options.currency)}</dd>
          </div>
        )}
      </dl>
      {preview.warnings.map((warning) => (
        <p key={warning} class="notice">
          {warning}
        </p>
      ))}
    </div>
  );
}
