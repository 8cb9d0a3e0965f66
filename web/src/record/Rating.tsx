import "./rating.css";
import { useWords } from "../language";
import { signed } from "./words";

interface Props {
  rating: number;
  provisional: boolean;
  change?: number;
}

export function Rating({ rating, provisional, change }: Props) {
  const { t } = useWords();
  return (
    <span class="rating">
      <b>{rating}</b>
      {change !== undefined && (
        <span class={change < 0 ? "rating-change down" : "rating-change"}>{signed(change)}</span>
      )}
      {provisional && <small>{t("provisional")}</small>}
    </span>
  );
}
