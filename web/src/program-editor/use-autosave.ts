import { fieldErrorsOf, type FieldError, type ProgramContent, type Rules } from '@parley/schema';
import { useEffect, useEffectEvent, useState } from 'react';
import { Failure, failureOf } from '../errors/failure';

interface Options {
  isOn: boolean;
  values: ProgramContent;
  unsaved: Partial<ProgramContent>;
  rules: Rules<ProgramContent>;
  save: (changes: Partial<ProgramContent>) => Promise<unknown>;
  onFailure: (error: unknown) => void;
}

/** Saves once typing pauses. A field that is not valid holds back none of the others. */
export function useAutosave({ isOn, values, unsaved, rules, save, onFailure }: Options) {
  const pending = JSON.stringify(unsaved);
  const [failedOn, setFailedOn] = useState<string>();

  async function saveAround(flaws: FieldError[]) {
    const isSound = (field: string) => !flaws.some(({ path }) => path.split('.')[0] === field);
    await save(Object.fromEntries(Object.entries(unsaved).filter(([field]) => isSound(field))));
    if (flaws.length > 0) throw new Failure('BAD_USER_INPUT', flaws);
  }

  const attempt = useEffectEvent(async () => {
    const { error } = rules.safeParse(values);
    try {
      await saveAround(error ? fieldErrorsOf(error) : []).catch((failure: unknown) => {
        // The server knows of flaws that the browser can't see.
        const { fields } = failureOf(failure);
        if (error || fields.length === 0) throw failure;
        return saveAround(fields);
      });
    } catch (failure) {
      setFailedOn(pending);
      onFailure(failure);
    }
  });

  useEffect(() => {
    if (!isOn || pending === '{}') return;
    const timer = setTimeout(() => void attempt(), 800);
    return () => clearTimeout(timer);
  }, [isOn, pending]);

  return { hasFailed: failedOn === pending };
}
