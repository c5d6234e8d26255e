import { i18n } from '@lingui/core';
import { useEffect } from 'react';
import { concatMap, filter, fromEvent, merge, skip, throttleTime } from 'rxjs';
import { client } from '../api/client';
import { holdMet, sessionRestored } from '../api/connection';
import { saveLocale } from '../preferences/save-locale';
import { useRefreshViewer, useViewer } from '../session/viewer';
import { ViewerAccountFragmentDoc } from '../session/viewer.gen';

/** Keeps `useViewer` true when an answer shows a change to the account, a hold begins, or the user is back. */
export function useLiveViewer() {
  const { id, hold, locale } = useViewer();
  const refresh = useRefreshViewer();

  useEffect(() => {
    const changes = client
      .watchFragment({ fragment: ViewerAccountFragmentDoc, from: { __typename: 'User', id } })
      .pipe(skip(1));
    const newHolds = holdMet.pipe(
      filter((met) => met !== hold),
      throttleTime(1000),
    );
    // Someone else can change their role or their organization's plan.
    const returns = fromEvent(document, 'visibilitychange').pipe(filter(() => !document.hidden));
    const watching = merge(changes, newHolds, sessionRestored, returns)
      .pipe(concatMap(() => Promise.allSettled([refresh()])))
      .subscribe();
    return () => watching.unsubscribe();
  }, [id, hold, refresh]);

  // Until they choose a language, their mail should be in the one that they are reading.
  useEffect(() => {
    if (!locale) void Promise.allSettled([saveLocale(i18n.locale)]);
  }, [locale]);
}
