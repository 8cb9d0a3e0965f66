import "./hosting.css";
import { useRef, useState } from "preact/hooks";
import { useWords } from "../language";
import { useCall } from "../transport/hooks";

const QUIET_ZONE = 4; // modules of white that a scanner needs around the code

export function QrCode({ link }: { link: string }) {
  const { answer: rows, fresh } = useCall("hosting.qr_code", { url: encodeURI(link) });
  return rows && fresh ? <QrDrawing rows={rows} /> : <div class="qr" />;
}

/** Each row has a 1 for a dark module. */
export function QrDrawing({ rows }: { rows: string[] }) {
  const { t } = useWords();
  const dark = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
  );
  const side = rows.length + 2 * QUIET_ZONE;
  return (
    <svg
      class="qr"
      role="img"
      aria-label={t("QR code of the link")}
      viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`}
      shape-rendering="crispEdges"
    >
      <path d={dark.join("")} />
    </svg>
  );
}

export function CopyField({ link, label }: { link: string; label?: string }) {
  const { t } = useWords();
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState("");
  function copy() {
    field.current?.select();
    // Plain HTTP has no navigator.clipboard, and this works everywhere.
    if (document.execCommand("copy")) setCopied(link);
  }
  return (
    <div class="copy">
      <input ref={field} type="text" readOnly value={link} aria-label={label ?? t("Link")} />
      <button type="button" onClick={copy}>
        {copied === link ? t("Copied", { context: "share" }) : t("Copy")}
      </button>
    </div>
  );
}
