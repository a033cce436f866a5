import { useState } from "preact/hooks";
import { Button } from "../../components/Button";
import { useNight } from "../../sync/night";
import type { ButtonView, TableView } from "../../wire";
import { names, sideOf } from "../../words";
import { scoresOf } from "./pad";

interface Props {
  table: TableView;
  press(side: number, button: ButtonView): void;
}

/** Two sides, each with buttons of its own. */
export function Halves({ table, press }: Props) {
  return (
    <div class="pad-halves">
      {scoresOf(table).map((score, side) => (
        <section key={side} class={`pad-half side-${side}`} aria-label={names(sideOf(table, side))}>
          <h2>
            {sideOf(table, side).map((person) => (
              <span key={person.id}>{person.name}</span>
            ))}
          </h2>
          <p class="pad-score display" aria-live="polite" aria-atomic="true">
            <span key={score}>{score}</span>
          </p>
          <Keys table={table} side={side} press={press} />
        </section>
      ))}
    </div>
  );
}

/** Three to twelve sides would not fit buttons each, so one set scores for whoever has the dice. */
export function Players({ table, press }: Props) {
  const [chosen, setChosen] = useState(0);
  const side = Math.min(chosen, table.sides - 1);
  return (
    <div class="pad-players side-0">
      <fieldset class={table.sides > 6 ? "pad-crowd" : ""} aria-label="Who has the dice">
        {scoresOf(table).map((score, each) => (
          <Button key={each} aria-pressed={each === side} onClick={() => setChosen(each)}>
            <span>{names(sideOf(table, each))}</span> <b>{score}</b>
          </Button>
        ))}
      </fieldset>
      <p>
        Points for <b>{names(sideOf(table, side))}</b>
      </p>
      <Keys table={table} side={side} press={press} />
    </div>
  );
}

function Keys({ table, side, press }: Props & { side: number }) {
  const { buttons } = useNight();
  return (
    <div class={`pad-keys pad-keys-${buttons.length}`}>
      {buttons.map((button) => (
        <Button
          key={button.button}
          class={`pad-key-${button.button}`}
          kind={button.button === "bunco" ? "gold" : button.asks_who ? "plain" : "primary"}
          aria-label={`${button.label} for ${names(sideOf(table, side))}`}
          onClick={() => press(side, button)}
        >
          {button.label}
        </Button>
      ))}
    </div>
  );
}
