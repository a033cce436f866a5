import type { Settings } from "../../wire";
import { count } from "../../words";
import { Choices, NumberInput } from "./Fields";
import type { HouseRules } from "./houseRules";
import { Payouts } from "./Prizes";

interface SettingsProps {
  settings: Settings;
  onSettings(changes: Settings): void;
}

const USUAL_SETS = [1, 2, 3, 4, 5, 6];

export function DiceChoice({ settings, onSettings }: SettingsProps) {
  return (
    <Choices
      legend="How will you roll and keep score?"
      value={settings.dice ?? "real"}
      onValue={(dice) => onSettings({ dice })}
      choices={[
        {
          value: "real",
          label: "Real dice",
          help: "A phone at each table keeps score, or just this device.",
        },
        { value: "screen", label: "On-screen dice", help: "Everyone rolls on a phone, here or far apart." },
        { value: "cards", label: "Paper cards only", help: "For a big room. Totals are entered at the end." },
      ]}
    />
  );
}

/** The length and the buy-in, which are the two rules that every host sets. */
export function Basics({ rules }: { rules: HouseRules }) {
  const rounds = rules.values.rounds as number | null;
  const buyIn = rules.values.buy_in as number | null;
  const perSet = rules.preview?.set_rounds;
  const lengths = perSet ? USUAL_SETS.map((sets) => sets * perSet) : [];
  if (rounds && !lengths.includes(rounds)) lengths.push(rounds);
  const words = (length: number) =>
    perSet && length % perSet === 0
      ? `${count(length / perSet, "set")} (${length} rounds)`
      : count(length, "round");
  return (
    <>
      <div class="row setup-fields">
        <label class="field">
          How many sets?
          <select
            value={rounds ?? ""}
            onChange={(event) => rules.change({ rounds: Number(event.currentTarget.value) })}
          >
            {lengths
              .sort((a, b) => a - b)
              .map((length) => (
                <option key={length} value={length}>
                  {words(length)}
                </option>
              ))}
          </select>
        </label>
        <label class="field">
          Buy-in each ({rules.values.currency as string})
          <NumberInput
            step={0.01}
            value={buyIn || null}
            placeholder="0"
            onValue={(sum) => rules.change({ buy_in: sum ?? 0 })}
          />
        </label>
      </div>
      {Boolean(buyIn) && <Payouts rules={rules} />}
    </>
  );
}

/** The tables that the head count makes, and who takes the seats left over. */
export function EmptySeats({ rules, settings, onSettings }: SettingsProps & { rules: HouseRules }) {
  const { preview, catalog } = rules;
  if (!preview || preview.head_count_problem) return null;
  const onScreen = settings.dice === "screen";
  const computers = onScreen && settings.empty_seats === "computers";
  const ways =
    catalog.guide.flatMap(({ options }) => options).find(({ key }) => key === "ghost")?.choices ?? [];
  return (
    <>
      <p class="display setup-room">
        {count(rules.players, "player")} at {count(preview.tables, "table")}
        {preview.ghosts > 0 && `, with ${count(preview.ghosts, computers ? "computer player" : "ghost")}`}
      </p>
      {onScreen && (
        <Choices
          legend="Who takes an empty seat?"
          value={settings.empty_seats ?? "ghosts"}
          onValue={(empty_seats) => onSettings({ empty_seats })}
          choices={[
            { value: "ghosts", label: "A ghost" },
            { value: "computers", label: "A computer player" },
          ]}
        />
      )}
      {preview.ghosts > 0 && !computers && (
        <Choices
          legend="A ghost fills an empty seat. How does it play?"
          value={rules.values.ghost}
          onValue={(ghost) => rules.change({ ghost })}
          choices={ways}
        />
      )}
    </>
  );
}
