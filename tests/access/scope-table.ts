/**
 * Every root field that an API key can reach, under the scope that it needs. A field that is
 * public or needs a session is in no row: its rule says so, and the tests try that too.
 */
export const scopeTable = {
  API_READ: [
    'assets',
    'organization',
    'organizations',
    'program',
    'programs',
    'researcher',
    'researchers',
  ],
  API_WRITE: [
    'avatarRemove',
    'localeSet',
    'nameChange',
    'notificationMarkAllRead',
    'notificationMarkRead',
    'profileAvailabilitySet',
    'profileBiographySet',
    'profileLanguagesSet',
    'profilePersonalInformationSet',
    'profileSkillsSet',
    'profileSocialNetworksSet',
    'profileVisibilitySet',
    'strikeForceRequest',
  ],
  REPORTS_READ: ['report', 'reportEvent', 'reportEvents', 'reports'],
  REPORTS_PROCESS: ['reportAccept', 'reportReject', 'reportReward'],
  REPORTS_WRITE: [
    'attachmentDelete',
    'commentCreate',
    'reportCreate',
    'reportSubmit',
    'reportUpdate',
  ],
  USER_INFO: [
    'notification',
    'notificationReceived',
    'notifications',
    'termsToAccept',
    'viewerTerms',
  ],
  ANY_SCOPE: [],
};
