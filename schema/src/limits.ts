export const megabyte = 1024 * 1024;

/** Those that the operator can set. What holds is in the settings, or in the app's page. */
export const defaultLimits = {
  queryDepth: 12,
  queryCost: 25_000,
  subscriptionsPerConnection: 50,
  attachmentMegabytes: 25,
  attachmentsPerReport: 30,
  /** Its texts and files together. */
  programMegabytes: 20,
  importMegabytes: 200,
  videosPerReport: 5,
  identityDocumentMegabytes: 7,
  /** A smaller picture of a document can't be read. */
  identityDocumentLeastKilobytes: 32,
  passwordLeastCharacters: 8,
  failedSignInMinutes: 15,
};

export type SettableLimits = typeof defaultLimits;

export const limits = {
  requestBytes: 2 * megabyte,
  queryTokens: 5_000,
  answerCharacters: 25_000_000,
  defaultPageSize: 20,
  pageSize: 100,
  /** From one address, that are still arriving. */
  largeBodiesAtOnce: 50,
  /** Between a socket's pings. Each must be answered before the next. */
  pingSeconds: 12,
  /** Waiting for one socket's client to read them. */
  unsentBytes: 16 * megabyte,
  replayDays: 30,
  /** At one second factor, past which only backup codes work. */
  wrongCodes: 100,
  wrongCodeDays: 30,
  sessionDays: 14,
  linkHours: 24,
  /** From confirming to erasure. Four weeks are within a month, whichever month it is. */
  deletionDays: 28,
  invitationDays: 7,
  /** After an invitation's expiry: time to send it again, or to ask the audit log who was invited. */
  invitationAddressDays: 30,
  notificationDays: 90,
  /** Invitations that one user can send, or send again, in an hour. */
  invitationsPerHour: 50,
  /** From the closing of an asset's last report until the asset can be deleted. */
  assetRetentionDays: 60,
  passwordConfirmationMinutes: 10,
  /** Mails or text messages that can be asked for in an hour. */
  messagesPerRecipient: 5,
  messagesPerAddress: 30,
  /** Of each kind that `limitRepeats` counts. */
  costlyActionsPerHour: 60,
  vpnActivityDays: 90,
  programMessagesPerDay: 5,
  newIssuesPerResearcher: 5,
  apiKeys: 25,
  /** For each organization, and each user. */
  archivesPerDay: 3,
  archiveDays: 7,
  signOnDomains: 20,
  webhooksPerAsset: 25,
  webhookDeliveryDays: 30,
  /** For which a webhook's replaced signing secret signs too. */
  formerSigningSecretHours: 24,
  /** Of an outside service's answer. */
  outsideAnswerBytes: megabyte,
  /** A tracker's answer can repeat a whole report, or list thousands of projects. */
  trackerAnswerBytes: 10 * megabyte,
  /** That one user makes while setting integrations up. */
  outsideCallsPerHour: 600,
  /** VPN configurations that a researcher can make and revoke in 30 days. */
  vpnReplacements: 10,
  imageBytes: 2 * megabyte,
  imageMegapixels: 25,
  titleCharacters: 255,
  /** In one CSV file. */
  exportedReports: 200_000,
  importRows: 200_000,
  importRowBytes: 5 * megabyte,
  importColumns: 500,
  /** How many of a file's problems a preview names. The command line names them all. */
  importProblems: 1_000,
  targetCharacters: 2_048,
  targetsPerList: 500,
  targetListCharacters: 100_000,
  textCharacters: 200_000,
  /** Of a reason to block a report, and of a mediation's context or outcome. */
  statementCharacters: 10_000,
  draftsPerResearcher: 100,
  editsPerComment: 20,
  collaboratorsPerReport: 10,
  /** From each side of one report's disclosure. */
  disclosureVersions: 25,
  disclosureRanges: 10,
  feedEntries: 50,
  /** From a team's question until the report closes, and how long before that its author is warned. */
  answerDays: 30,
  answerWarningDays: 7,
  targetDays: 365,
  /** Long enough that on a Friday, Monday is soon. */
  dueSoonDays: 3,
  /** How far back a program's response times look. */
  responseTimeDays: 180,
  labels: 100,
  savedReplies: 100,
  /** An organization's shared ones, and each member's own. */
  savedViews: 30,
  reportsPerBulkAction: 100,
  /** In one person's comments and notes on one report. */
  commentAttachmentsPerPerson: 30,
  videoBytes: 100 * megabyte,
  /** Of attachments and videos, for each user. By default, one report can hold 1,250 MB. */
  uploadBytesPerDay: 2_000 * megabyte,
  /** Of users' text in one PDF. */
  pdfCharacters: 3_000_000,
  pdfConversationCharacters: 600_000,
  pdfEntries: 1_000,
  pdfPages: 1_000,
  pdfImages: 200,
  /** Of typesetting, for which other PDFs wait. */
  pdfMinutes: 2,
  /** That one process makes or holds for later, each for another user. */
  pdfsAtOnce: 8,
  /** In minor units. Far above any real reward, and low enough that every sum stays exact. */
  rewardAmount: 10_000_000_00,
  refillAmount: 100_000_000_00,
  pendingRefills: 10,
  bankAccounts: 5,
  identityDocuments: 5,
  payoutsPerBatch: 1_000,
  /** A master's links and open invitations together. */
  workspaces: 100,
  chartSteps: 400,
} as const;

export const inMegabytes = (bytes: number) => bytes / megabyte;
