import "./AwardCard.css";
import type { ComponentChildren } from "preact";
import { Icon } from "../../components/Icon";
import { type Award, isCrowded } from "./awards";

export function AwardCard({ award, children }: { award: Award; children?: ComponentChildren }) {
  return (
    <li class={`award ${award.winners ? "award-won" : ""}`}>
      <h3>
        <Icon name="trophy" /> {award.title}
      </h3>
      {award.winners && (
        <p class={`award-winners display ${isCrowded(award) ? "award-crowd" : ""}`}>{award.winners}</p>
      )}
      <p>{award.reason}</p>
      {award.reward && <p class="award-reward display">{award.reward}</p>}
      {children}
    </li>
  );
}
