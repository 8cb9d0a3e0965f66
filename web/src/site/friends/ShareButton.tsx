import { useState } from "preact/hooks";
import { useWords } from "../../language";

interface Props {
  name: string;
  kind?: string;
  label: string;
  text: string;
  url: string;
}

/** The device's share sheet. A browser that has none copies the message instead. */
export function ShareButton({ name, kind = "", label, text, url }: Props) {
  const { t } = useWords();
  const [copied, setCopied] = useState<string>();
  async function share() {
    // One text, since some apps take only that and drop the address.
    if ("share" in navigator) return navigator.share({ text: `${text}\n${url}` });
    await (navigator as Navigator).clipboard.writeText(`${text}\n${url}`);
    setCopied(url);
  }
  return (
    // Closing the sheet without choosing counts as a failure.
    <button type="button" name={name} class={kind} onClick={() => void share().catch(() => {})}>
      {copied === url ? t("Copied: paste it in your chat") : label}
    </button>
  );
}
