import { useWords } from "../language";
import { pickOf, replaced, type Menus, type Sentence, type Step } from "./menus";
import { PhraseMenu, PickFields } from "./PickFields";

interface Props {
  menus: Menus;
  sentence: Sentence;
  onChange: (sentence: Sentence) => void;
}

export function SentenceFields({ menus, sentence, onChange }: Props) {
  const { t } = useWords();
  const change = (part: Partial<Sentence>) => onChange({ ...sentence, ...part });
  const { conditions, branches } = sentence;
  const [firstEffect] = menus.effects;
  return (
    <>
      {menus.triggers.length > 0 && (
        <fieldset>
          <legend>{t("When", "いつ")}</legend>
          <PhraseMenu
            label={t("When", "いつ")}
            phrases={menus.triggers}
            kind={sentence.trigger}
            none={t("As it is played", "出したとき")}
            onChange={(phrase) => change({ trigger: phrase?.kind })}
          />
        </fieldset>
      )}
      <fieldset>
        <legend>{t("Only if", "条件")}</legend>
        {[...conditions, undefined].map((pick, index) => (
          <div class="fields" key={index}>
            <PickFields
              label={t("Condition", "条件")}
              phrases={menus.conditions}
              pick={pick}
              none={pick ? t("Remove", "削除") : t("Add a condition…", "条件を足す…")}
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
          <legend>{index === 0 ? t("Do", "効果") : t("Or instead", "または")}</legend>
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
            {sentence.optional ? "☑" : "☐"} {t("The player may decline", "任意（しなくてもよい）")}
          </button>
          {branches.length < menus.most_branches && (
            <button
              type="button"
              onClick={() => change({ branches: [...branches, [pickOf(firstEffect)]] })}
            >
              {t("Add a choice", "選択肢を足す")}
            </button>
          )}
        </div>
      )}
    </>
  );
}

interface StepProps {
  menus: Menus;
  steps: Step[];
  removable: boolean;
  onChange: (steps: Step[]) => void;
}

function StepFields({ menus, steps, removable, onChange }: StepProps) {
  const { t } = useWords();
  return (
    <>
      {steps.map((step, index) => {
        const phrase = menus.effects.find(({ kind }) => kind === step.kind)!;
        const change = (next?: Step) => onChange(replaced(steps, index, next));
        return (
          <div class="fields step" key={index}>
            <PickFields
              label={t("Effect", "効果")}
              phrases={menus.effects}
              pick={step}
              none={removable || steps.length > 1 ? t("Remove", "削除") : undefined}
              onChange={change}
            />
            {phrase.scales && (
              <PickFields
                label={t("For each", "数える")}
                phrases={menus.counts}
                pick={step.per}
                none={t("Once", "そのままの数")}
                onChange={(per) => change({ ...step, per })}
              />
            )}
            {phrase.lasts && (
              <PhraseMenu
                label={t("How long", "期間")}
                phrases={menus.durations}
                kind={step.lasts ?? menus.durations[0]!.kind}
                onChange={(duration) => change({ ...step, lasts: duration?.kind })}
              />
            )}
          </div>
        );
      })}
      <PickFields
        label={t("Then", "その後")}
        phrases={menus.effects}
        none={t("And then…", "その後の効果を足す…")}
        onChange={(next) => onChange([...steps, next!])}
      />
    </>
  );
}
