/**
 * Every root field that an API key can reach, under the scope that it needs. A field that is
 * public or needs a session is in no row: its rule says so, and the tests try that too.
 */
export const scopeTable = {
  API_READ: ['assets', 'organization', 'organizations', 'program', 'programs'],
  API_WRITE: ['localeSet', 'notificationMarkAllRead', 'notificationMarkRead'],
  REPORTS_READ: ['report', 'reportEvent', 'reportEvents', 'reports'],
  REPORTS_PROCESS: ['reportAccept', 'reportReject', 'reportReward'],
  REPORTS_WRITE: [
    'attachmentDelete',
    'commentCreate',
    'reportCreate',
    'reportSubmit',
    'reportUpdate',
  ],
  USER_INFO: ['notification', 'notificationReceived', 'notifications'],
  ANY_SCOPE: [],
};
