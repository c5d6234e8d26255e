import { fieldErrorsOf, type FieldError, type Rules } from '@parley/schema';
import { useEffect, useEffectEvent, useState } from 'react';
import type { FieldValues, Path } from 'react-hook-form';
import { Failure, failureOf } from '../errors/failure';
import type { useForm } from './use-form';

interface Options<Values extends FieldValues> {
  form: ReturnType<typeof useForm<Values, Values>>;
  isOn: boolean;
  values: Values;
  unsaved: Partial<Values>;
  rules: Rules<Values>;
  save: (changes: Partial<Values>) => Promise<unknown>;
}

/** Saves once typing pauses. A field that is not valid holds back none of the others. */
export function useAutosave<Values extends FieldValues>(options: Options<Values>) {
  const { form, isOn, values, unsaved, rules, save } = options;
  const pending = JSON.stringify(unsaved);
  const [failedOn, setFailedOn] = useState<string>();
  const hasFailed = failedOn === pending;

  async function saveAround(flaws: FieldError[]) {
    const sound = { ...unsaved };
    for (const { path } of flaws) Reflect.deleteProperty(sound, path.replace(/\..*/, ''));
    if (Object.keys(sound).length > 0) await save(sound);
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
      await form.showFailure(failure, { movesFocus: false });
    }
  });

  useEffect(() => {
    if (!isOn || hasFailed || pending === '{}') return;
    const timer = setTimeout(() => void attempt(), 800);
    return () => clearTimeout(timer);
  }, [isOn, hasFailed, pending]);

  // An error is about the value that was there. The next save says whether the new one has one.
  const { subscribe, clearErrors } = form;
  useEffect(
    () =>
      subscribe({
        formState: { values: true },
        callback({ name, type, values }) {
          const isField = (path?: string): path is Path<Values> =>
            path !== undefined && path in values;
          if (type !== 'change' || !isField(name)) return;
          clearErrors(name);
          clearErrors('root');
        },
      }),
    [subscribe, clearErrors],
  );

  function retry() {
    clearErrors('root');
    setFailedOn(undefined);
  }

  return { hasFailed, retry };
}
