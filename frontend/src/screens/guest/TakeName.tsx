import { useState } from "preact/hooks";
import { Button, FreshButton } from "../../components/Button";
import { send, useMe, useNight, useView } from "../../sync/night";
import type { Command, GuestLine } from "../../wire";
import { nameMatches } from "../../words";

const NAMES_SHOWN = 24;

/** One box finds a listed name, with its seat, or adds a new one. */
export function TakeName({ onTaken }: { onTaken?(): void }) {
  const night = useNight();
  const me = useMe();
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState("");
  const [busy, setBusy] = useState(false);
  const guests = useView("guests")?.guests.filter(({ player }) => player.kind === "person") ?? [];
  const found = guests.filter(({ player }) => nameMatches(player.name, typed));
  const locked = night.settings.locked && me.role !== "host";
  const name = typed.trim();
  const free = found.filter(({ taken }) => !taken);
  const listed = free.find(({ player }) => nameMatches(name, player.name));

  const ask = async (command: Command) => {
    if (busy) return;
    setBusy(true);
    const refusal = await send(command, { quiet: true });
    setBusy(false);
    setProblem(refusal?.message ?? "");
    if (!refusal) onTaken?.();
  };
  const take = ({ player }: GuestLine) => ask({ type: "take_name", player: player.id });
  const join = () => ask({ type: "join", name });
  const submit = (event: Event) => {
    event.preventDefault();
    if (listed) void take(listed);
    // Half of a listed name and the keyboard's Go key must not seat a player who does not exist.
    else if (free.length) setProblem("Is your name here? Tap it.");
    else void join();
  };

  return (
    <form class="stack" onSubmit={submit}>
      {locked && <p class="notice">The host has locked the room. You can watch, or ask to be let in.</p>}
      <label class="field">
        {guests.length ? "Tap your name, or type it" : "Your name"}
        <input
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
          autocomplete="off"
          autocapitalize="words"
          maxLength={400}
        />
      </label>
      <p class="problem" role="alert">
        {problem}
      </p>
      {found.length > 0 && (
        <ul class="guest-names plain-list">
          {found.slice(0, NAMES_SHOWN).map((guest) => (
            <li key={guest.player.id}>
              <FreshButton disabled={locked || guest.taken} onClick={() => take(guest)}>
                <span>{guest.player.name}</span>
                <small>{[guest.table_name, guest.taken && "joined"].filter(Boolean).join(" · ")}</small>
              </FreshButton>
            </li>
          ))}
        </ul>
      )}
      {found.length > NAMES_SHOWN && <p class="muted">Type a few letters to find the rest.</p>}
      {!locked && !listed && (name || !guests.length) && (
        <Button kind={free.length ? "plain" : "primary"} big={!free.length} onClick={join}>
          {name ? `Join as ${name}` : "Join"}
        </Button>
      )}
      {name && found.some(({ taken }) => taken) && (
        <p class="muted">Joined on another phone? The host can free your name.</p>
      )}
    </form>
  );
}
