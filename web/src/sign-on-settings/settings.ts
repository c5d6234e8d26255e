import { SignOnSettingsPageDocument, type SignOnSettingsPageQuery } from './settings-page.gen';

export type Settings = NonNullable<
  NonNullable<SignOnSettingsPageQuery['organization']>['singleSignOn']
>;

export const refreshSettings = {
  refetchQueries: [SignOnSettingsPageDocument],
  awaitRefetchQueries: true,
};

/** Without the plan, the page shows only what is left to remove. */
export const isInPlan = ({ viewerActions }: Settings) =>
  viewerActions.includes('SET_UP') || viewerActions.includes('APPROVE_DOMAIN');
