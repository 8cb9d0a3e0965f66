import { useWords } from "../language";
import type { ChosenEffect, ChosenSentence, ColumnMenus } from "../messages";
import { pickOf, replaced } from "./menus";
import { PhraseFields, PhraseMenu } from "./PhraseFields";

interface Props {
  menus: ColumnMenus;
  sentence: ChosenSentence;
  onChange: (sentence: ChosenSentence) => void;
}

export function SentenceFields({ menus, sentence, onChange }: Props) {
  const { t } = useWords();
  const change = (part: Partial<ChosenSentence>) => onChange({ ...sentence, ...part });
  const { conditions, branches } = sentence;
  const [firstEffect] = menus.effects;
  return (
    <>
      {menus.triggers.length > 0 && (
        <fieldset>
          <legend>{t("When")}</legend>
          <PhraseMenu
            label={t("When")}
            phrases={menus.triggers}
            kind={sentence.trigger ?? undefined}
            none={t("As it is played")}
            onChange={(phrase) => change({ trigger: phrase?.kind })}
          />
        </fieldset>
      )}
      <fieldset>
        <legend>{t("Only if")}</legend>
        {[...conditions, undefined].map((pick, index) => (
          <div class="fields" key={index}>
            <PhraseFields
              label={t("Condition")}
              phrases={menus.conditions}
              pick={pick}
              none={pick ? t("Remove") : t("Add a condition…")}
              onChange={(next) =>
                change({
                  conditions: pick ? replaced(conditions, index, next) : [...conditions, next!],
                })
              }
            />
          </div>
        ))}
      </fieldset>
      {branches.map((steps, index) => (
        <fieldset key={index}>
          <legend>{index === 0 ? t("Do") : t("Or instead")}</legend>
          <StepFields
            menus={menus}
            steps={steps}
            removable={branches.length > 1}
            onChange={(next) => change({ branches: replaced(branches, index, next[0] && next) })}
          />
        </fieldset>
      ))}
      {firstEffect && (
        <div class="row">
          <button
            type="button"
            aria-pressed={sentence.optional}
            onClick={() => change({ optional: !sentence.optional })}
          >
            {sentence.optional ? "☑" : "☐"} {t("The player may decline")}
          </button>
          {branches.length < menus.most_branches && (
            <button
              type="button"
              onClick={() => change({ branches: [...branches, [pickOf(firstEffect)]] })}
            >
              {t("Add a choice")}
            </button>
          )}
        </div>
      )}
    </>
  );
}

interface StepProps {
  menus: ColumnMenus;
  steps: ChosenEffect[];
  removable: boolean;
  onChange: (steps: ChosenEffect[]) => void;
}

function StepFields({ menus, steps, removable, onChange }: StepProps) {
  const { t } = useWords();
  return (
    <>
      {steps.map((step, index) => {
        const phrase = menus.effects.find(({ kind }) => kind === step.kind)!;
        const change = (next?: ChosenEffect) => onChange(replaced(steps, index, next));
        return (
          <div class="fields step" key={index}>
            <PhraseFields
              label={t("Effect")}
              phrases={menus.effects}
              pick={step}
              none={removable || steps.length > 1 ? t("Remove") : undefined}
              onChange={change}
            />
            {phrase.scales && (
              <PhraseFields
                label={t("For each")}
                phrases={menus.counts}
                pick={step.per}
                none={t("Once")}
                onChange={(per) => change({ ...step, per })}
              />
            )}
            {phrase.lasts && (
              <PhraseMenu
                label={t("How long")}
                phrases={menus.durations}
                kind={step.lasts ?? menus.durations[0]!.kind}
                onChange={(duration) => change({ ...step, lasts: duration?.kind })}
              />
            )}
          </div>
        );
      })}
      <PhraseFields
        label={t("Then")}
        phrases={menus.effects}
        none={t("And then…")}
        onChange={(next) => onChange([...steps, next!])}
      />
    </>
  );
}
