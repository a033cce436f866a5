import { FreshButton } from "../../components/Button";
import { Die } from "../../components/Die";
import { Sheet } from "../../components/Sheet";
import type { ButtonView, TableView, Tap } from "../../wire";
import { names, sideOf } from "../../words";

const DICE = 3;

/** A tap that needs a second one. It keeps the table as it was, so the answer goes to the round it was asked in. */
export interface Question {
  table: TableView;
  button: ButtonView;
  tap: Tap;
}

export function unanswered({ table, button, tap }: Question): "who" | "grab" | null {
  if (button.asks_who && !tap.player && table.rollers[tap.side]?.length) return "who";
  return button.grab_points > 0 && (tap.grabs?.length ?? 0) < DICE ? "grab" : null;
}

interface Props {
  question: Question;
  onAnswer(question: Question): void;
  onClose(): void;
}

export function TapQuestion({ question, onAnswer, onClose }: Props) {
  const { table, button, tap } = question;
  const answer = (more: Partial<Tap>) => () => onAnswer({ ...question, tap: { ...tap, ...more } });
  const sheet = { onClose, closeLabel: "Cancel" };
  const sideName = (side: number) => names(sideOf(table, side));
  const grabs = tap.grabs ?? [];

  if (unanswered(question) === "who") {
    return (
      <Sheet title={`${button.label}! Who rolled it?`} {...sheet}>
        {table.rollers[tap.side]?.map(({ id, name }) => (
          <FreshButton key={id} kind={tap.side ? "teal" : "primary"} big onClick={answer({ player: id })}>
            {name}
          </FreshButton>
        ))}
      </Sheet>
    );
  }
  if (table.sides > 2) {
    return (
      <Sheet title={`Who grabbed die ${grabs.length + 1} of ${DICE}?`} {...sheet}>
        <div class="guest-names">
          {table.seats.map(({ id, name }, side) => (
            <FreshButton key={id} onClick={answer({ grabs: [...grabs, side] })}>
              {name}
            </FreshButton>
          ))}
        </div>
      </Sheet>
    );
  }
  return (
    <Sheet title="Who grabbed the dice?" {...sheet}>
      <div class="pad-grab display" aria-hidden="true">
        <span class="side-0">{sideName(0)}</span>
        <span class="side-1">{sideName(1)}</span>
      </div>
      {[3, 2, 1, 0].map((first) => (
        <FreshButton
          key={`grab-${first}`}
          class="pad-grab"
          big
          onClick={answer({ grabs: Array.from({ length: DICE }, (_, die) => (die < first ? 0 : 1)) })}
        >
          <Grabbed side={0} by={sideName(0)} dice={first} face={table.target} />{" "}
          <Grabbed side={1} by={sideName(1)} dice={DICE - first} face={table.target} />
        </FreshButton>
      ))}
    </Sheet>
  );
}

function Grabbed({ side, by, dice, face }: { side: number; by: string; dice: number; face: number | null }) {
  return (
    <span class={`side-${side}`}>
      {dice} <span class="visually-hidden">to {by}.</span>
      {Array.from({ length: dice }, (_, die) => (
        <Die key={die} face={face} size="1.6rem" label="" />
      ))}
    </span>
  );
}
