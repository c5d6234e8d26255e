/** `DISMISSED` found nothing wrong, and `RESOLVED` was acted on. */
export type AbuseReportStatus =
  | 'DISMISSED'
  | 'OPEN'
  | 'RESOLVED';

/** What follows acceptance. */
export type AcceptReason =
  | 'TO_FIX'
  | 'WONT_FIX';

/** The team's verdict on a report. `WITHDRAWN` and `UNANSWERED` say why it closed without one, and `UNRECORDED` that its import gave none. */
export type Acceptance =
  | 'DUPLICATE'
  | 'INFORMATIVE'
  | 'NOT_A_BUG'
  | 'NOT_REVIEWED'
  | 'OUT_OF_SCOPE'
  | 'SPAM'
  | 'TO_FIX'
  | 'UNANSWERED'
  | 'UNRECORDED'
  | 'WITHDRAWN'
  | 'WONT_FIX';

/** Who holds a bank account. */
export type AccountHolderInput = {
  /** The number and street. */
  address: string;
  /** The city. */
  city: string;
  /** A second line. May be empty. */
  complement?: string;
  /** An ISO 3166-1 code, such as FR. */
  country: string;
  /** As the bank knows them. */
  name: string;
  /** The postal code. */
  postalCode: string;
  /** The state or region. May be empty. */
  region?: string;
};

/** Where an account stands. */
export type AccountStatus =
  | 'ACTIVE'
  | 'DELETED'
  | 'DELETION_SCHEDULED'
  | 'SUSPENDED';

/** A new admin. */
export type AdminAccountInput = {
  /** For the first admin only. Others have the address that they were invited at. */
  email?: string | null | undefined;
  /** At least two words, in any script. Admins see it. A customer's is also shown to their organizations' members, and to those whom they invite. */
  fullName: string;
  /** 8 to 128 characters, with a lower-case letter, a capital, a digit and another sign. An installation can ask for more than 8. */
  password: string;
  /** 2 to 25 letters, digits, hyphens or ampersands. It can never be changed. */
  username: string;
};

/** What researchers are told when an update is published. */
export type AnnouncementInput = {
  /** What has changed. It can be empty, unless they are notified. */
  changelog: string;
  /** Whether the program's changelog lists the update. */
  isInChangelog: boolean;
  /** Whether its researchers are told. */
  notifiesResearchers: boolean;
};

/** A new API key. */
export type ApiKeyCreateInput = {
  /** Left out, the key never expires. */
  expiresAt?: string | null | undefined;
  /** One line of at most 100 characters. */
  name: string;
  /** The address of the application that will use it. */
  redirectUrl?: string | null | undefined;
  /** At least one. */
  scopes: Array<ApiScope>;
};

/** The order of a list of API keys. Ties go by id. */
export type ApiKeySort = {
  /** Which end comes first. */
  direction: SortDirection;
  /** Names are compared in any case. */
  field: ApiKeySortField;
};

/** What API keys are sorted by. */
export type ApiKeySortField =
  | 'CREATED_AT'
  | 'NAME';

/** A part of its user's rights that a key may use. No scope includes another. */
export type ApiScope =
  /** Reading organizations, assets, programs, wallets and figures. */
  | 'API_READ'
  /** Changes outside reports. */
  | 'API_WRITE'
  /** The team's handling of reports, which can spend the organization's money. */
  | 'REPORTS_PROCESS'
  /** Reading reports, and downloading their attachments. */
  | 'REPORTS_READ'
  /** Writing and submitting reports, comments, notes, files and ratings. */
  | 'REPORTS_WRITE'
  /** The user's private fields, and their notifications. */
  | 'USER_INFO';

/** Something that a viewer may do with an asset. `EDIT` includes changing its status. */
export type AssetAction =
  | 'CHANGE_OWNER'
  | 'DELETE'
  | 'EDIT'
  | 'MANAGE_TEAM';

/** A new asset. By default, a web application in production, of medium criticality. */
export type AssetCreateInput = {
  /** How much it matters. */
  criticality?: Criticality | null | undefined;
  /** At most 10000 characters of Markdown. */
  description?: string | null | undefined;
  /** Where it runs. */
  environment?: AssetEnvironment | null | undefined;
  /** The user ids of the members to put on its team, beside its owner. Needs a session. */
  memberIds?: Array<string | number> | null | undefined;
  /** Addresses without a path, read as `targets` are. */
  monitoringPerimeters?: Array<string> | null | undefined;
  /** The organization that it belongs to. */
  organizationId: string | number;
  /** At most 500 URLs, domains, wildcard domains, IP addresses or ranges; for an app, a device or `OTHER`, store ids, URLs or names. Each string may be a pasted list. An error names each wrong `entry`. */
  targets?: Array<string> | null | undefined;
  /** One line of at most 100 characters. */
  title: string;
  /** Its kind, which decides what its targets may be. */
  type?: AssetType | null | undefined;
};

/** What keeps an asset: a program that is not archived, an open report, or a recently closed one. */
export type AssetDeletionObstacleCode =
  | 'ASSET_HAS_OPEN_REPORTS'
  | 'ASSET_HAS_PROGRAMS'
  | 'ASSET_HAS_RECENT_REPORTS';

/** Where an asset runs. */
export type AssetEnvironment =
  | 'DEVELOPMENT'
  | 'PRODUCTION'
  | 'STAGING';

/** Narrows a list of assets. All its fields must hold. An empty list narrows nothing. */
export type AssetFilter = {
  /** Any of these criticalities. */
  criticalities?: Array<Criticality> | null | undefined;
  /** Any of these environments. */
  environments?: Array<AssetEnvironment> | null | undefined;
  /** Only this organization's. */
  organizationId?: string | number | null | undefined;
  /** Words that must each appear in the title, description or targets. */
  search?: string | null | undefined;
  /** Only the active ones, or only the inactive. */
  status?: AssetStatus | null | undefined;
  /** Any of these types. */
  types?: Array<AssetType> | null | undefined;
};

/** The order of a list of assets. Ties go by title. */
export type AssetSort = {
  /** Which end comes first. */
  direction: SortDirection;
  /** Types go by their names. Ascending, environments go `PRODUCTION`, `STAGING`, `DEVELOPMENT`, and criticalities `LOW`, `MEDIUM`, `HIGH`, `CRITICAL`. */
  field: AssetSortField;
};

/** What assets are sorted by. */
export type AssetSortField =
  | 'ACTIVE_PROGRAMS'
  | 'CRITICALITY'
  | 'ENVIRONMENT'
  | 'STATUS'
  | 'SUBMITTED_REPORTS'
  | 'TITLE'
  | 'TYPE'
  | 'UPDATED_AT';

/** An inactive asset takes no new program, and doesn't count towards the plan's limit. */
export type AssetStatus =
  | 'ACTIVE'
  | 'INACTIVE';

/** What kind of thing an asset is. */
export type AssetType =
  | 'ANDROID_APP'
  | 'API'
  | 'CMS'
  | 'CUSTOMER_AREA'
  | 'DATABASE'
  | 'DOMAIN_CONTROLLER'
  | 'E_COMMERCE'
  | 'INFRASTRUCTURE'
  | 'IOS_APP'
  | 'IOT'
  | 'IP_RANGE'
  | 'MARKETPLACE'
  | 'OTHER'
  | 'SAAS'
  | 'SERVER'
  | 'SHOWCASE_WEBSITE'
  | 'WEB_APP';

/** Changes to an asset. A field that is left out or null stays as it is. */
export type AssetUpdateInput = {
  /** How much it matters. */
  criticality?: Criticality | null | undefined;
  /** At most 10000 characters of Markdown. */
  description?: string | null | undefined;
  /** Where it runs. */
  environment?: AssetEnvironment | null | undefined;
  /** Addresses without a path, read as `targets` are. */
  monitoringPerimeters?: Array<string> | null | undefined;
  /** At most 500 URLs, domains, wildcard domains, IP addresses or ranges; for an app, a device or `OTHER`, store ids, URLs or names. Each string may be a pasted list. An error names each wrong `entry`. */
  targets?: Array<string> | null | undefined;
  /** One line of at most 100 characters. */
  title?: string | null | undefined;
  /** Its kind, which decides what its targets may be. */
  type?: AssetType | null | undefined;
};

/** `SECURITY` is about who can get in and see what. `ACTIVITY` is the rest of the work. */
export type AuditEntryType =
  | 'ACTIVITY'
  | 'SECURITY';

/** Narrows an audit log. All its fields must hold. */
export type AuditFilter = {
  /** Only what happened before then. */
  before?: string | null | undefined;
  /** Only what happened then or later. */
  since?: string | null | undefined;
  /** Only entries of this type. */
  type?: AuditEntryType | null | undefined;
  /** Only what these usernames did. */
  usernames?: Array<string> | null | undefined;
};

/** An absence. With neither date, there is none. */
export type AvailabilityInput = {
  /** Without it, an absence lasts until it is changed. */
  unavailableEndAt?: string | null | undefined;
  /** Without it, an absence that has an end has already begun. */
  unavailableStartAt?: string | null | undefined;
};

/** Why a researcher is banned, and for how long. */
export type BanInput = {
  /** Without it, the ban lasts until it is lifted. */
  days?: number | null | undefined;
  /** The researcher reads it. */
  reason: string;
};

/** A researcher's bank account. */
export type BankAccountInput = {
  /** The IBAN, or the number at the bank. */
  accountNumber: string;
  /** The bank's name. */
  bankName?: string;
  /** Required without an IBAN. */
  bic?: string;
  /** The bank's country, for the type `OTHER`. */
  country?: string;
  /** The currency that it is kept in. */
  currency: Currency;
  /** Null if the viewer holds it, at their billing address. */
  holder?: AccountHolderInput | null | undefined;
  /** The ABA routing number or the sort code, for those types. */
  routingCode?: string;
  /** How it is numbered. */
  type: BankAccountType;
};

/** One that is `PENDING` waits for `bankAccountConfirm`, and for the provider. */
export type BankAccountStatus =
  | 'ACTIVE'
  | 'PENDING';

/** `ABA` is for the United States, and `SORT_CODE` for the United Kingdom. */
export type BankAccountType =
  | 'ABA'
  | 'IBAN'
  | 'OTHER'
  | 'SORT_CODE';

/** Whom an invoice names, and how they are taxed. */
export type BillingInput = {
  /** The number and street. */
  address: string;
  /** In France, the SIREN or SIRET. A researcher in the EU needs one. */
  businessId?: string;
  /** The city. */
  city: string;
  /** A second line. May be empty. */
  complement?: string;
  /** An ISO 3166-1 code, such as FR. */
  country: string;
  /** False for an individual. */
  isBusiness: boolean;
  /** Whether they are registered for VAT. */
  isSubjectToVat: boolean;
  /** The legal name. A researcher who is no business leaves it empty. */
  name?: string;
  /** The postal code. */
  postalCode: string;
  /** The state or region. May be empty. */
  region?: string;
  /** Needed by those in the EU who are subject to VAT. */
  vatNumber?: string;
};

/** A field that is left out is emptied. */
export type BiographyInput = {
  /** Plain text of at most 2000 characters. */
  biography?: string;
  /** One line of at most 200 characters. */
  hobbies?: string;
  /** One line of at most 100 characters. */
  job?: string;
  /** One line of at most 200 characters. */
  quote?: string;
};

/** What can be done to many reports. */
export type BulkAction =
  | 'ACCEPT'
  | 'ASSIGN'
  | 'COMMENT'
  | 'LABEL'
  | 'REJECT'
  | 'REQUEST_INFORMATION'
  | 'START_REVIEW';

/** Why a call to an outside service got no answer that Parley could use. */
export type CallFailure =
  | 'ANSWER_TOO_LARGE'
  | 'CONNECTION_FAILED'
  | 'HOST_NOT_FOUND'
  | 'NEEDS_HTTPS'
  | 'PRIVATE_ADDRESS'
  | 'REDIRECTED'
  | 'TIMED_OUT'
  | 'TLS_FAILED';

/** Something that a viewer may do with a checklist. */
export type ChecklistAction =
  | 'COMPLETE'
  | 'EXPORT';

/** Something that a viewer may do with a task. */
export type ChecklistTaskAction =
  | 'FINISH'
  | 'REOPEN'
  | 'SAVE'
  | 'SKIP';

/** A pentester's work on a task. */
export type ChecklistTaskInput = {
  /** Markdown: what was tried, and what came of it. */
  proof: string;
  /** Which of the viewer's own reports to this pentest are linked. */
  reportIds: Array<string | number>;
  /** Needed to finish. */
  result?: ChecklistTaskResult | null | undefined;
};

/** What a test showed. `FAILED` means that it found a weakness. */
export type ChecklistTaskResult =
  | 'FAILED'
  | 'NOT_APPLICABLE'
  | 'NOT_TESTED'
  | 'PASSED';

/** A `DONE` task is locked until it is reopened. */
export type ChecklistTaskStatus =
  | 'DONE'
  | 'IN_PROGRESS'
  | 'TODO';

/** A whole template. */
export type ChecklistTemplateInput = {
  /** Markdown. It can be empty. */
  description: string;
  /** One item on each line, and at most 500. A line with indented lines below it is a section, and any other is a task. */
  outline: string;
  /** One line. */
  title: string;
};

/** A payout that an admin orders. */
export type ClaimInput = {
  /** The wallet's. */
  currency: Currency;
  /** Where it goes. */
  destination: DestinationInput;
  /** Why, and how the account was checked. */
  reason: string;
};

/** How an invitation to collaborate was answered. One who has left counts as having declined. */
export type CollaboratorStatus =
  | 'ACCEPTED'
  | 'DECLINED'
  | 'INVITED';

/** How much an asset matters to its organization. */
export type Criticality =
  | 'CRITICAL'
  | 'HIGH'
  | 'LOW'
  | 'MEDIUM';

/** A currency. None is ever converted. */
export type Currency =
  | 'EUR'
  | 'USD';

/** How far an archive has come. */
export type DataArchiveStatus =
  | 'FAILED'
  | 'QUEUED'
  | 'READY'
  | 'RUNNING';

/** How to read a date such as 01/02/2026. */
export type DateOrder =
  | 'DAY_FIRST'
  | 'MONTH_FIRST';

/** A role that must be handed over before its account can be deleted. */
export type DeletionObstacle =
  | 'LAST_ADMIN'
  | 'OWNS_ORGANIZATION';

/** A bank account that an admin sends money to. */
export type DestinationInput = {
  /** The IBAN, or the number at the bank. */
  accountNumber: string;
  /** The bank's name. */
  bankName?: string;
  /** Required without an IBAN. */
  bic?: string;
  /** The bank's country, for the type `OTHER`. */
  country?: string;
  /** Who holds it. */
  holder: AccountHolderInput;
  /** The ABA routing number or the sort code, for those types. */
  routingCode?: string;
  /** How it is numbered. */
  type: BankAccountType;
};

/** Something that a viewer may do to a version of a disclosure. */
export type DisclosureAction =
  | 'AGREE'
  | 'DECLINE'
  | 'TAKE_DOWN'
  | 'WITHDRAW';

/** How a disclosure names the report's author. */
export type DisclosureCreditKind =
  | 'ANONYMOUS'
  | 'NAME'
  | 'USERNAME';

/** A whole version. Nothing is kept from the last. */
export type DisclosureInput = {
  /** How it names the author. */
  credit: DisclosureCreditKind;
  /** For the credit `NAME`. The team can only repeat what the author chose. */
  creditName?: string | null | undefined;
  /** Also names those of the collaborators who ask to be named. */
  creditsCollaborators?: boolean | null | undefined;
  /** Such as `CVE-2026-12345`. */
  cveId?: string | null | undefined;
  /** The package's registry: one of ConanCenter, CRAN, crates.io, GitHub Actions, Go, Hackage, Hex, Maven, npm, NuGet, Packagist, Pub, PyPI, RubyGems, SwiftURL. */
  ecosystem?: string | null | undefined;
  /** The product, or the name of the package in `ecosystem`. */
  product?: string | null | undefined;
  /** From 00:00 UTC. Without it, as soon as it is agreed. */
  publishOn?: string | null | undefined;
  /** The product's affected versions, in at most 10 ranges. */
  ranges?: Array<VersionRangeInput> | null | undefined;
  /** Shows the sum of the reward and bonuses paid so far, if there is any. */
  showsReward?: boolean | null | undefined;
  /** Shows the report's present CVSS vector, if it has one. */
  showsSeverity?: boolean | null | undefined;
  /** Shows the report's CWE, if it has one. */
  showsWeakness?: boolean | null | undefined;
  /** The public text, in Markdown. It may not link to the report or its files. */
  text: string;
  /** The public title. */
  title: string;
};

/** How the report was closed. `NOT_ACCEPTED` stands for any other rejection, and for no verdict. */
export type DisclosureOutcome =
  | 'DUPLICATE'
  | 'FIXED'
  | 'NOT_ACCEPTED'
  | 'WONT_FIX';

/** A side that has to agree. */
export type DisclosureSide =
  | 'AUTHOR'
  | 'TEAM';

/** Where a version stands. `SUPERSEDED` gave way to a later one before it appeared, and `REPLACED` after. `LAPSED` was ended by a reopening, a take-down or the deletion of its author. */
export type DisclosureState =
  | 'DECLINED'
  | 'LAPSED'
  | 'PROPOSED'
  | 'PUBLIC'
  | 'REPLACED'
  | 'SCHEDULED'
  | 'SUPERSEDED'
  | 'TAKEN_DOWN'
  | 'WITHDRAWN';

/** What can be done with a failed job. */
export type FailedJobAction =
  | 'DISCARD'
  | 'RETRY';

/** Whether a failed job waits for its next try, is having it, or has had its last. */
export type FailedJobStatus =
  | 'GIVEN_UP'
  | 'RUNNING'
  | 'WAITING';

/** The platform's fee on each payment. */
export type FeeInput = {
  /** Added to it, in minor units of the payment's currency. */
  fixed: number;
  /** In basis points: 2500 is 25%. */
  rate: number;
};

/** A feature flag, as a service names it. */
export type FlagKey =
  | 'isCustomerTermsEnable'
  | 'isSecurityChecklistEnable';

/** Whom a flag is to be on for. */
export type FlagSettingInput = {
  /** Whole names, in any case. */
  organizationNames?: Array<string>;
  /** Everybody, nobody, or those listed. */
  state: FlagState;
  /** Existing users, in any case. */
  usernames?: Array<string>;
};

/** Whom a flag is on for: everybody, nobody, or the listed users and organizations. */
export type FlagState =
  | 'LISTED'
  | 'OFF'
  | 'ON';

/** `TWO_FACTOR` bars all but setting up a second factor. `TERMS` bars changes until they are accepted. */
export type Hold =
  | 'TERMS'
  | 'TWO_FACTOR';

/** Something that an admin may do with a check. */
export type IdentityCheckAction =
  | 'OUTDATE'
  | 'REFUSE'
  | 'VALIDATE';

/** A check is `OUT_OF_DATE` once the identity has changed, or its proof has run out. */
export type IdentityCheckStatus =
  | 'OUT_OF_DATE'
  | 'PENDING'
  | 'REFUSED'
  | 'VALIDATED';

/** What was wrong with a proof. `MISMATCHED_DATA` is about the researcher's identity, and `MISMATCHED_ACCOUNT_DATA` their bank account. */
export type IdentityRefusalReason =
  | 'EXPIRED'
  | 'INCOMPLETE'
  | 'MISMATCHED_ACCOUNT_DATA'
  | 'MISMATCHED_DATA'
  | 'MISSING'
  | 'NOT_ACCEPTED'
  | 'OTHER'
  | 'UNREADABLE';

/** The column that holds a field. */
export type ImportColumnInput = {
  /** Its header. Null to have no column for the field. */
  column?: string | null | undefined;
  /** The field. */
  field: ImportField;
};

/** What a column can hold. */
export type ImportField =
  | 'ALIAS'
  | 'AUTHOR'
  | 'CLOSED_AT'
  | 'CVSS_VECTOR'
  | 'CWE'
  | 'DESCRIPTION'
  | 'DUPLICATE_OF'
  | 'ID'
  | 'NUMBER'
  | 'PROOF_OF_CONCEPT'
  | 'REMEDIATION'
  | 'REVIEWED_AT'
  | 'SCORE'
  | 'SEVERITY'
  | 'STATE'
  | 'SUBMITTED_AT'
  | 'TARGET'
  | 'TITLE'
  | 'UPDATED_AT'
  | 'VERDICT'
  | 'VULNERABILITY_TYPE';

/** What an imported file is. */
export type ImportFormat =
  | 'CSV'
  | 'HACKERONE';

/** How to read a file. It replaces earlier options. */
export type ImportOptionsInput = {
  /** Other fields go by their headers. */
  columns?: Array<ImportColumnInput> | null | undefined;
  /** Needed unless the file's dates prove it. */
  dateOrder?: DateOrder | null | undefined;
  /** The usual ones are known. */
  states?: Array<ImportStateMeaningInput> | null | undefined;
  /** For times that have no offset, such as Europe/Paris. UTC unless given. */
  timeZone?: string | null | undefined;
};

/** Why a file, or one of its rows, can't be imported. */
export type ImportProblemCode =
  | 'AMBIGUOUS_DATE'
  | 'BEFORE_SUBMISSION'
  | 'CONFLICTING_VERDICT'
  | 'CUT_SHORT'
  | 'EMPTY_FILE'
  | 'FUTURE_DATE'
  | 'INVALID_DATE'
  | 'INVALID_JSON'
  | 'INVALID_SCORE'
  | 'INVALID_VALUE'
  | 'MIXED_ENCODING'
  | 'NOT_A_REPORT'
  | 'NOT_TEXT'
  | 'NO_SUBMISSION_COLUMN'
  | 'NO_TITLE_COLUMN'
  | 'REPEATED_ID'
  | 'ROW_TOO_LARGE'
  | 'TOO_MANY_CELLS'
  | 'TOO_MANY_COLUMNS'
  | 'TOO_MANY_ROWS'
  | 'UNCLOSED_QUOTE'
  | 'UNKNOWN_COLUMN'
  | 'UNKNOWN_SEVERITY'
  | 'UNKNOWN_STATE';

/** What another tool's word for a state can mean. `CLOSED` is without a known verdict. */
export type ImportState =
  | 'CLOSED'
  | 'DUPLICATE'
  | 'FIXED'
  | 'INFORMATIVE'
  | 'IN_REVIEW'
  | 'NEW'
  | 'NOT_A_BUG'
  | 'OUT_OF_SCOPE'
  | 'SPAM'
  | 'TO_FIX'
  | 'WITHDRAWN'
  | 'WONT_FIX';

/** What a state in the file means. */
export type ImportStateMeaningInput = {
  /** Its meaning. */
  state: ImportState;
  /** The file's word, in any letter case. */
  value: string;
};

/** Where an import is. Its reports appear at `DONE`, and otherwise never. */
export type ImportStatus =
  | 'CANCELLED'
  | 'CHECKED'
  | 'CHECKING'
  | 'DONE'
  | 'FAILED'
  | 'IMPORTING';

/** A limit that is left out is removed. */
export type IntakeLimitsInput = {
  /** For every researcher. */
  openReports?: number | null | undefined;
  /** A lower one, for those of whom no program has accepted a report. */
  openReportsWithoutValid?: number | null | undefined;
};

/** An outside service that a program can be connected to. */
export type IntegrationService =
  | 'GITLAB'
  | 'JIRA_CLOUD'
  | 'JIRA_SERVER'
  | 'SERVICENOW'
  | 'SLACK';

/** A field that is left out or null keeps its value. */
export type IntegrationSettingsInput = {
  /** For Slack: the types of event to post. */
  events?: Array<string> | null | undefined;
  /** For a tracker: whether a report that is accepted as to fix is exported by itself. */
  exportsOnAcceptance?: boolean | null | undefined;
  /** While false, nothing is sent to it. */
  isActive?: boolean | null | undefined;
  /** For Jira: one of `integrationIssueTypes`. */
  issueTypeId?: string | number | null | undefined;
  /** For GitLab and Jira: the labels of each ticket. */
  labels?: Array<string> | null | undefined;
  /** The language of Parley's own words: `en-GB` or `fr-FR`. */
  locale?: string | null | undefined;
  /** For GitLab and Jira: one of `integrationProjects`. */
  projectId?: string | number | null | undefined;
};

/** A new member, with the invited address. */
export type InvitedAccountInput = {
  /** At least two words, in any script. Admins see it. A customer's is also shown to their organizations' members, and to those whom they invite. */
  fullName: string;
  /** 8 to 128 characters, with a lower-case letter, a capital, a digit and another sign. An installation can ask for more than 8. */
  password: string;
  /** 2 to 25 letters, digits, hyphens or ampersands. It can never be changed. */
  username: string;
};

/** A new member, with an address of their choice. */
export type InvitedSignUpInput = {
  /** The address to confirm. */
  email: string;
  /** At least two words, in any script. Admins see it. A customer's is also shown to their organizations' members, and to those whom they invite. */
  fullName: string;
  /** 8 to 128 characters, with a lower-case letter, a capital, a digit and another sign. An installation can ask for more than 8. */
  password: string;
  /** 2 to 25 letters, digits, hyphens or ampersands. It can never be changed. */
  username: string;
};

/** `PAY_OUT` is `invoicePay`, which the researcher's `payoutObstacle` can still refuse. */
export type InvoiceAction =
  | 'PAY_OUT';

/** The platform's for its fees, or a researcher's that the platform issues in their name. */
export type InvoiceKind =
  | 'FEES'
  | 'SELF_BILLED';

/** The order of invoices. Ties go by id. */
export type InvoiceSort = {
  /** Which end comes first. */
  direction: SortDirection;
  /** What to sort invoices by. */
  field: InvoiceSortField;
};

/** What to sort invoices by. Currencies are not converted. */
export type InvoiceSortField =
  | 'MONTH'
  | 'TOTAL_DUE';

/** For a researcher, whether it has been paid out. For an organization it is always `PAID`, from the wallet. */
export type InvoiceStatus =
  | 'CANCELLED'
  | 'PAID'
  | 'PAYABLE'
  | 'PROCESSING';

/** An incoming application link of a Jira Server. */
export type JiraApplicationLinkInput = {
  /** The link's consumer key. */
  consumerKey: string;
  /** The RSA key whose public half the link has, as PEM. It is stored encrypted, and never given back. */
  privateKey: string;
  /** Jira's base URL, exactly as its own settings give it. */
  url: string;
};

/** Why an account cannot accept an invitation. */
export type JoiningObstacle =
  | 'ALREADY_MEMBER'
  | 'CUSTOMERS_ONLY';

/** A legal document, with its first version. */
export type LegalDocumentInput = {
  /** Whom it is for. */
  audience: TermsAudience;
  /** Its name in English. */
  englishName: string;
  /** Its Markdown text in English. */
  englishText: string;
  /** Its name in French. */
  frenchName?: string;
  /** Its Markdown text in French. */
  frenchText?: string;
  /** Such as `2027-01`. Each version has its own. */
  reference: string;
};

/** What a mailed link does. */
export type LinkPurpose =
  | 'ACCOUNT_DELETION'
  | 'ADMIN_SIGN_UP'
  | 'EMAIL_CHANGE'
  | 'INVITED_SIGN_UP'
  | 'ORGANIZATION_SIGN_UP'
  | 'PASSWORD_CHANGE'
  | 'PASSWORD_RESET'
  | 'RESEARCHER_SIGN_UP';

/** What can be done with a mail. */
export type MailAction =
  | 'READ'
  | 'RESEND';

/** Narrows the outbox. */
export type MailFilter = {
  /** Part of the recipient's address. */
  search?: string | null | undefined;
  /** Only mail with this status. */
  status?: MailStatus | null | undefined;
};

/** A mail is `KEPT` where there is no SMTP server, and has `FAILED` if one refused it for good. */
export type MailStatus =
  | 'FAILED'
  | 'KEPT'
  | 'QUEUED'
  | 'SENT';

/** Who asked for a mediation. */
export type MediationSide =
  | 'RESEARCHER'
  | 'TEAM';

/** What the sides disagree on. */
export type MediationSubject =
  | 'OTHER'
  | 'REPORT_QUALIFICATION'
  | 'RESPONSE_TIME'
  | 'REWARD';

/** Something that a viewer may do to a member. */
export type MemberAction =
  | 'MAKE_OWNER'
  | 'REMOVE'
  | 'SET_BILLING_ACCESS'
  | 'SET_ROLE';

/** Something that a viewer may do to an invitation. */
export type MemberInvitationAction =
  | 'DELETE'
  | 'RESEND'
  | 'SET_ROLE';

/** A new invitation. */
export type MemberInvitationInput = {
  /** The address to mail it to. */
  email: string;
  /** The organization's id. */
  organizationId: string | number;
  /** One of the organization's `grantableRoles`. */
  role: MemberRole;
};

/** A member's role in an organization. From least to most, each including the lesser ones: DEVELOPER, SECURITY_ANALYST, ASSET_MANAGER, MANAGER, OWNER. */
export type MemberRole =
  | 'ASSET_MANAGER'
  | 'DEVELOPER'
  | 'MANAGER'
  | 'OWNER'
  | 'SECURITY_ANALYST';

/** What each pentester is asked for. */
export type MissionTermsInput = {
  /** Its fixed pay, in minor units of the program's currency. */
  amount: number;
  /** Its last day, which is not in the past. */
  endsOn: string;
  /** Its first day. */
  startsOn: string;
};

/** A real name, in any script. */
export type NameInput = {
  /** The given name. */
  firstName: string;
  /** The family name. */
  lastName: string;
};

/** A family of notifications, whose mail is turned on or off together. */
export type NotificationKind =
  | 'ACCOUNT'
  | 'COMMENTS'
  | 'DEADLINES'
  | 'INTEGRATIONS'
  | 'MONEY'
  | 'NEW_REPORTS'
  | 'PROGRAMS'
  | 'REPORT_PROGRESS'
  | 'REPORT_REQUESTS';

/** What a notification tells of. More may be added. */
export type NotificationType =
  | 'ARCHIVE_FAILED'
  | 'ARCHIVE_READY'
  | 'COLLABORATION_ACCEPTED'
  | 'COLLABORATION_DECLINED'
  | 'COLLABORATION_INVITED'
  | 'COLLABORATION_LEFT'
  | 'IDENTITY_OUTDATED'
  | 'IDENTITY_REFUSED'
  | 'IDENTITY_VALIDATED'
  | 'INTEGRATION_FAILED'
  | 'INVOICES_ISSUED'
  | 'MASTER_LINKED'
  | 'MASTER_UNLINKED'
  | 'MISSION_PAID'
  | 'MISSION_UNPAYABLE'
  | 'OPERATION_ACCEPTED'
  | 'OPERATION_DECLINED'
  | 'PAYMENT_REVERSED'
  | 'PAYOUT_FAILED'
  | 'PAYOUT_PAID'
  | 'PLAN_CHANGED'
  | 'PLAN_REFUSED'
  | 'PROGRAM_APPROVED'
  | 'PROGRAM_ARCHIVED'
  | 'PROGRAM_BANNED'
  | 'PROGRAM_INVITATION_ACCEPTED'
  | 'PROGRAM_INVITATION_DECLINED'
  | 'PROGRAM_INVITED'
  | 'PROGRAM_ISSUE_NOT_FOUND'
  | 'PROGRAM_ISSUE_RAISED'
  | 'PROGRAM_ISSUE_SOLVED'
  | 'PROGRAM_MESSAGE'
  | 'PROGRAM_PAUSED'
  | 'PROGRAM_REFUSED'
  | 'PROGRAM_RESUMED'
  | 'PROGRAM_UNBANNED'
  | 'PROGRAM_UPDATE_APPROVED'
  | 'PROGRAM_UPDATE_REFUSED'
  | 'PROGRAM_VERSION_PUBLISHED'
  | 'REFILL_CONFIRMED'
  | 'REFUND_FAILED'
  | 'REFUND_PAID'
  | 'REPORTS_DUE_SOON'
  | 'REPORTS_OVERDUE'
  | 'REPORT_ACCEPTED'
  | 'REPORT_ASSIGNED'
  | 'REPORT_BLOCKED'
  | 'REPORT_BONUS_PAID'
  | 'REPORT_CLOSED'
  | 'REPORT_COMMENTED'
  | 'REPORT_DISCLOSURE_AGREED'
  | 'REPORT_DISCLOSURE_DECLINED'
  | 'REPORT_DISCLOSURE_PROPOSED'
  | 'REPORT_DISCLOSURE_PUBLISHED'
  | 'REPORT_DISCLOSURE_TAKEN_DOWN'
  | 'REPORT_DISCLOSURE_WITHDRAWN'
  | 'REPORT_DOUBLE_CHECK_ASKED'
  | 'REPORT_DOUBLE_CHECK_CANCELLED'
  | 'REPORT_DOUBLE_CHECK_INVALIDATED'
  | 'REPORT_DOUBLE_CHECK_VALIDATED'
  | 'REPORT_DUE_SOON'
  | 'REPORT_FIXED'
  | 'REPORT_FIX_ANNOUNCED'
  | 'REPORT_INFORMATION_CANCELLED'
  | 'REPORT_INFORMATION_DUE'
  | 'REPORT_INFORMATION_REQUESTED'
  | 'REPORT_LEFT_UNANSWERED'
  | 'REPORT_MEDIATION_REQUESTED'
  | 'REPORT_MEDIATION_RESOLVED'
  | 'REPORT_MENTIONED'
  | 'REPORT_NEW'
  | 'REPORT_NOTED'
  | 'REPORT_OVERDUE'
  | 'REPORT_RATED'
  | 'REPORT_REJECTED'
  | 'REPORT_REOPENED'
  | 'REPORT_RESET'
  | 'REPORT_REVIEW_STARTED'
  | 'REPORT_REWARDED'
  | 'REPORT_REWARD_CANCELLED'
  | 'REPORT_REWARD_DEFERRED'
  | 'REPORT_REWARD_SKIPPED'
  | 'REPORT_SEVERITY_CHANGED'
  | 'REPORT_UNBLOCKED'
  | 'REPORT_UNPAYABLE'
  | 'REPORT_WITHDRAWN'
  | 'ROLE_CHANGED'
  | 'STRIKE_FORCE_REFUSED'
  | 'STRIKE_FORCE_REMOVED'
  | 'STRIKE_FORCE_SHORTLISTED'
  | 'STRIKE_FORCE_VALIDATED'
  | 'TICKET_FAILED'
  | 'WALLET_LOW'
  | 'WEBHOOK_DISABLED'
  | 'WORKSPACE_LINKED'
  | 'WORKSPACE_UNLINKED';

/** An operation that is arranged with the admins, and not in the wizard. */
export type OperationKind =
  | 'LIVE_HACKING_EVENT'
  | 'SPECIAL_OPERATION';

/** A request for an operation. */
export type OperationRequestInput = {
  /** What is asked for. */
  kind: OperationKind;
  /** Plain text: its aim, dates and budget. */
  message: string;
};

/** Only a `PENDING` request can be answered or withdrawn. */
export type OperationRequestStatus =
  | 'ACCEPTED'
  | 'DECLINED'
  | 'PENDING'
  | 'WITHDRAWN';

/** Something that a viewer may do in an organization. The owner of an asset may `CREATE_PROGRAM` on it, whatever their role. */
export type OrganizationAction =
  | 'CREATE_ASSET'
  | 'CREATE_PROGRAM'
  | 'EDIT_PROFILE'
  | 'EXPORT_DATA'
  | 'LEAVE'
  | 'LINK_WORKSPACES'
  | 'MANAGE_BILLING'
  | 'MANAGE_GROUPS'
  | 'MANAGE_MEMBERS'
  | 'MANAGE_TRIAGE'
  | 'REFILL_WALLET'
  | 'REQUEST_OPERATION'
  | 'REQUEST_PLAN'
  | 'TRANSFER_OWNERSHIP'
  | 'VIEW_AUDIT_LOG'
  | 'VIEW_GROUPS'
  | 'VIEW_INVOICES'
  | 'VIEW_METRICS'
  | 'VIEW_PLAN'
  | 'VIEW_SINGLE_SIGN_ON'
  | 'VIEW_VOC'
  | 'VIEW_WALLET';

/** A new organization. */
export type OrganizationCreateInput = {
  /** The default currency of its programs. */
  currency: Currency;
  /** Its name. */
  name: string;
  /** Its plan's package. */
  package: PlanPackage;
  /** Its plan's tier. */
  tier: PlanTier;
};

/** Narrows a list. All its fields must hold. */
export type OrganizationFilter = {
  /** Whether it has an owner. One that an admin made has none at first. */
  hasOwner?: boolean | null | undefined;
  /** Only those with this package. */
  package?: PlanPackage | null | undefined;
  /** Words that must each appear in the name, in any case. */
  search?: string | null | undefined;
  /** Only those on this tier. */
  tier?: PlanTier | null | undefined;
};

/** A new organization, and its owner. */
export type OrganizationSignUpInput = {
  /** The owner's address. */
  email: string;
  /** At least two words, in any script. Admins see it. A customer's is also shown to their organizations' members, and to those whom they invite. */
  fullName: string;
  /** The organization's name. */
  organizationName: string;
  /** 8 to 128 characters, with a lower-case letter, a capital, a digit and another sign. An installation can ask for more than 8. */
  password: string;
  /** 2 to 25 letters, digits, hyphens or ampersands. It can never be changed. */
  username: string;
};

/** The order of organizations. Ties go by id. */
export type OrganizationSort = {
  /** Which end comes first. */
  direction: SortDirection;
  /** What to sort organizations by. */
  field: OrganizationSortField;
};

/** What to sort organizations by. */
export type OrganizationSortField =
  | 'CREATED_AT'
  | 'NAME';

/** The owner may `REQUEST` a plan while no request is pending, and an admin may `CHANGE` it. */
export type OrganizationSubscriptionAction =
  | 'CHANGE'
  | 'REQUEST';

/** Changes to a profile. A field that is left out or null stays. */
export type OrganizationUpdateInput = {
  /** Existing programs keep their own. */
  currency?: Currency | null | undefined;
  /** Plain text, or empty. */
  description?: string | null | undefined;
  /** Its name. */
  name?: string | null | undefined;
  /** An HTTP or HTTPS address, or empty. */
  website?: string | null | undefined;
};

/** What a duplicate repeats: either `reportId`, or `reference` and `date`. */
export type OriginalInput = {
  /** The reference's day. Not after the day of submission, in UTC. */
  date?: string | null | undefined;
  /** The team's own record, such as a ticket. */
  reference?: string | null | undefined;
  /** An earlier report of the same organization that is neither a duplicate nor withdrawn. */
  reportId?: string | number | null | undefined;
};

/** What an outside service is for. */
export type OutsideServiceKind =
  | 'FLAGS'
  | 'LEAKED_PASSWORDS'
  | 'MAIL'
  | 'PAYMENTS'
  | 'SINGLE_SIGN_ON'
  | 'SMS';

/** A change of password. */
export type PasswordChangeInput = {
  /** The password until now. */
  currentPassword: string;
  /** 8 to 128 characters, with a lower-case letter, a capital, a digit and another sign. An installation can ask for more than 8. */
  newPassword: string;
};

/** A researcher, as their proof of identity names them. */
export type PaymentIdentityInput = {
  /** They must be 18 or older. */
  dateOfBirth: string;
  /** Their first name. */
  firstName: string;
  /** Their last name. */
  lastName: string;
  /** An ISO 3166-1 code, such as FR. */
  nationality: string;
};

/** What a payment is for. */
export type PaymentKind =
  | 'BONUS'
  | 'MISSION'
  | 'REWARD';

/** How money enters and leaves. */
export type PaymentProvider =
  | 'BANK_TRANSFER'
  | 'MANGOPAY';

/** What an admin may record of a payout. `MARK_RETURNED` is also for one that never left. */
export type PayoutAction =
  | 'MARK_PAID'
  | 'MARK_RETURNED';

/** Something that an admin may do with a batch. */
export type PayoutBatchAction =
  | 'DOWNLOAD'
  | 'MARK_PAID';

/** `SEPA` is a pain.001.001.09 file. */
export type PayoutBatchFormat =
  | 'CSV'
  | 'SEPA';

/** A researcher's earnings, or the refund of an organization's unused balance. */
export type PayoutKind =
  | 'PAYOUT'
  | 'REFUND';

/** Also the error code that a payout would give. `BANK_ACCOUNT_NOT_ACTIVE` includes having none. */
export type PayoutObstacle =
  | 'BANK_ACCOUNT_NOT_ACTIVE'
  | 'IDENTITY_NOT_VERIFIED';

/** `SENT` is in a batch, or with the provider. A `FAILED` one never left and a `RETURNED` one came back: both are in the wallet again. */
export type PayoutStatus =
  | 'FAILED'
  | 'PAID'
  | 'PENDING'
  | 'RETURNED'
  | 'SENT';

/** A field that is left out is emptied. */
export type PersonalInformationInput = {
  /** The country of residence, as ISO 3166-1 alpha-2. The profile shows it. */
  country?: string | null | undefined;
  /** At least 18 years ago. */
  dateOfBirth?: string | null | undefined;
  /** As ISO 3166-1 alpha-2. */
  nationality?: string | null | undefined;
};

/** A plan that an admin gives an organization. */
export type PlanChangeInput = {
  /** Only for a `CUSTOM` package: what it has besides the dashboard. */
  customFeatures?: Array<PlanFeature> | null | undefined;
  /** Only for a `CUSTOM` package with `PENTEST`: how many it includes. */
  customPentestLimit?: number | null | undefined;
  /** It sets the types of program. */
  package: PlanPackage;
  /** It sets the asset limit. */
  tier: PlanTier;
};

/** What a plan may include. */
export type PlanFeature =
  | 'AUDIT_LOG'
  | 'BUG_BOUNTY'
  | 'CUSTOM_TERMS'
  | 'CUSTOM_VDP_POLICY'
  | 'DASHBOARD'
  | 'HYPERION'
  | 'PENTEST'
  | 'SINGLE_SIGN_ON'
  | 'VDP'
  | 'VOC';

/** A tier and a package. */
export type PlanInput = {
  /** It sets the types of program. */
  package: PlanPackage;
  /** It sets the asset limit. */
  tier: PlanTier;
};

/** The services of a plan. */
export type PlanPackage =
  | 'BUG_BOUNTY'
  | 'CUSTOM'
  | 'NO_PLAN'
  | 'VDP'
  | 'VOC';

/** Something that a viewer may do with a request for a plan. */
export type PlanRequestAction =
  | 'CONFIRM'
  | 'REFUSE'
  | 'WITHDRAW';

/** An admin confirms or refuses a pending request, unless the owner withdraws it first. */
export type PlanRequestStatus =
  | 'CONFIRMED'
  | 'PENDING'
  | 'REFUSED'
  | 'WITHDRAWN';

/** What the people who run the installation do for a customer. */
export type PlanService =
  | 'ACCOUNT_MANAGER'
  | 'CUSTOMER_SUCCESS_MANAGER'
  | 'ONBOARDING'
  | 'ONLINE_SUPPORT'
  | 'PLATFORM_SETUP'
  | 'SUPPORT_IN_48_HOURS';

/** The size of a plan. */
export type PlanTier =
  | 'CORPORATE'
  | 'ENTERPRISE'
  | 'PROJECT';

/** The operator's company, and the accounts that refills are paid into. */
export type PlatformBillingInput = {
  /** The BIC that goes with `iban`. */
  bic?: string;
  /** Who issues the invoices for fees. */
  billing: BillingInput;
  /** Needed for bank transfers. */
  iban?: string;
  /** Printed on invoices, such as its legal form, capital and register. */
  legalNotice?: string;
  /** An IBAN or another number, if dollars go elsewhere. */
  usdAccountNumber?: string;
  /** The BIC that goes with `usdAccountNumber`. */
  usdBic?: string;
};

/** Every setting of the installation. */
export type PlatformSettingsInput = {
  /** Whether organizations can sign up. */
  isOrganizationSignUpOpen: boolean;
  /** Whether researchers can sign up. */
  isResearcherSignUpOpen: boolean;
  /** Where users are told to write for help. It is public. Without it, there is none. */
  supportEmail?: string | null | undefined;
  /** A day in UTC. Null makes two-factor authentication optional. */
  twoFactorMandatoryFrom?: string | null | undefined;
  /** From 1 to 20. */
  vpnConfigurationsPerResearcher: number;
};

/** Where someone lives or is established. */
export type PostalAddressInput = {
  /** The number and street. */
  address: string;
  /** The city. */
  city: string;
  /** A second line. May be empty. */
  complement?: string;
  /** An ISO 3166-1 code, such as FR. */
  country: string;
  /** The postal code. */
  postalCode: string;
  /** The state or region. May be empty. */
  region?: string;
};

/** What can be done to a profile. */
export type ProfileAction =
  | 'EDIT'
  | 'REPORT';

/** What a complete profile has. `SOCIAL_NETWORK` is LinkedIn, GitHub or X, and not a blog. */
export type ProfilePart =
  | 'AVATAR'
  | 'BIOGRAPHY'
  | 'CORE_SKILL'
  | 'SOCIAL_NETWORK';

/** Something that a viewer may do with a program. */
export type ProgramAction =
  | 'ACCEPT_TERMS'
  | 'ARCHIVE'
  | 'BAN'
  | 'DELETE'
  | 'DRAFT_UPDATE'
  | 'DUPLICATE'
  | 'EDIT'
  | 'EXPORT_PENTEST'
  | 'IMPORT_REPORTS'
  | 'INVITE'
  | 'JOIN'
  | 'MANAGE_TEAM'
  | 'MESSAGE'
  | 'MOVE'
  | 'PAUSE'
  | 'RAISE_ISSUE'
  | 'REPORT'
  | 'RESUME'
  | 'SET_TRIAGE_RULES'
  | 'START'
  | 'SUBMIT'
  | 'VIEW_ACTIVITY'
  | 'VIEW_INVITATIONS'
  | 'VIEW_METRICS'
  | 'VIEW_SETTINGS';

/** Changes to what a program says. A field that is left out stays as it is. Null empties a reward, `terms`, `testAccounts`, `logoId` and `checklistTemplateId`, and is refused for any other. Texts are Markdown. */
export type ProgramContentInput = {
  /** Whether researchers may share a report. */
  allowsCollaboration?: boolean | null | undefined;
  /** From `POST /files/programs/{id}/attachments`. */
  attachmentIds?: Array<string | number> | null | undefined;
  /** The template of a pentest's checklist. Once that has started, it can't change. */
  checklistTemplateId?: string | number | null | undefined;
  /** A bug bounty's reward for a critical report, in minor units. */
  criticalReward?: number | null | undefined;
  /** The organization's by default. It is fixed on approval, and while a pentest has invitations. */
  currency?: Currency | null | undefined;
  /** What the program is about, and its rules. */
  description?: string | null | undefined;
  /** The groups of researchers that it is for. A VDP has none: it is for everyone. */
  groupIds?: Array<string | number> | null | undefined;
  /** Whether it thanks its researchers by name. */
  hasHallOfFame?: boolean | null | undefined;
  /** A bug bounty's reward for a high report, in minor units. */
  highReward?: number | null | undefined;
  /** Those that the team reads, among `en`, `fr`, `de` and `es`. */
  languages?: Array<string> | null | undefined;
  /** From `POST /files/programs/{id}/logo`. */
  logoId?: string | number | null | undefined;
  /** A bug bounty's reward for a low report, in minor units. */
  lowReward?: number | null | undefined;
  /** A bug bounty's reward for a medium report, in minor units. */
  mediumReward?: number | null | undefined;
  /** What the organization most wants researchers to try. */
  mission?: string | null | undefined;
  /** Any option but `NONE` needs monitoring perimeters on the asset. */
  monitoring?: ProgramMonitoring | null | undefined;
  /** Letters, digits, spaces, hyphens and ampersands. */
  name?: string | null | undefined;
  /** Anything else. */
  otherInformation?: string | null | undefined;
  /** What may not be done. */
  outOfScopeDescription?: string | null | undefined;
  /** What may not be tested. Each item can be a pasted list. */
  outOfScopeTargets?: Array<string> | null | undefined;
  /** The kinds of thing that it tests. */
  targetTypes?: Array<TargetType> | null | undefined;
  /** What may be tested. Each item can be a pasted list. */
  targets?: Array<string> | null | undefined;
  /** How the targets are built and reached. */
  technicalInformation?: string | null | undefined;
  /** What a researcher must accept before they see the scope. Null if there are none. */
  terms?: string | null | undefined;
  /** Stored encrypted. Null if there are none. */
  testAccounts?: string | null | undefined;
  /** A VDP's own disclosure policy. Empty for the standard one. */
  vdpPolicy?: string | null | undefined;
  /** Which vulnerabilities qualify, and which do not. */
  vulnerabilities?: string | null | undefined;
};

/** A new program. */
export type ProgramCreateInput = {
  /** The active asset that it tests. */
  assetId: string | number;
  /** Whatever is known so far. */
  content?: ProgramContentInput | null | undefined;
  /** Its type, which the plan must include. It can't change. */
  type: ProgramType;
};

/** Narrows a list of programs. All its fields must hold. */
export type ProgramFilter = {
  /** Only this asset's, for their team. */
  assetId?: string | number | null | undefined;
  /** Only this organization's. */
  organizationId?: string | number | null | undefined;
  /** Words of the name or, without `organizationId`, of the organization's. In any case. */
  search?: string | null | undefined;
  /** Only in these states. */
  states?: Array<ProgramState> | null | undefined;
  /** Only of these types. */
  types?: Array<ProgramType> | null | undefined;
};

/** Something that a viewer may do with an invitation. */
export type ProgramInvitationAction =
  | 'ACCEPT'
  | 'DECLINE'
  | 'DELETE';

/** A `REMOVED` researcher had been admitted, and is kept out even of an open program. */
export type ProgramInvitationStatus =
  | 'ACCEPTED'
  | 'AWAITING'
  | 'DECLINED'
  | 'REMOVED';

/** Whom to invite to a program. */
export type ProgramInviteInput = {
  /** For a pentest, and only for one. */
  mission?: MissionTermsInput | null | undefined;
  /** The program's id. */
  programId: string | number;
  /** Up to 100, from the program's groups that are on invitation. Each item can be a pasted list. */
  usernames: Array<string>;
};

/** Something that keeps a researcher from testing. */
export type ProgramIssueInput = {
  /** Plain text. A vulnerability belongs in a report instead. */
  message: string;
  /** What it is about. */
  subject: ProgramIssueSubject;
};

/** The team marks a `NEW` issue as solved, or as one that it could not find. */
export type ProgramIssueStatus =
  | 'NEW'
  | 'NOT_FOUND'
  | 'SOLVED';

/** What an issue is about. */
export type ProgramIssueSubject =
  | 'BROKEN_ASSET'
  | 'OTHER'
  | 'TEST_ACCOUNTS'
  | 'UNCLEAR_SCOPE';

/** A mail to a program's researchers. */
export type ProgramMessageInput = {
  /** Plain text. */
  message: string;
  /** One line. */
  subject: string;
};

/** Whether researchers test through the platform's VPN. `HYPERION` also shows the team their activity. */
export type ProgramMonitoring =
  | 'HYPERION'
  | 'NONE'
  | 'VPN';

/** A role in a program. From least to most: `DEVELOPER`, `SECURITY_ANALYST`, `PROGRAM_MANAGER`, `PROGRAM_OWNER`, and `MASTER`, who is the organization's owner. */
export type ProgramRole =
  | 'DEVELOPER'
  | 'MASTER'
  | 'PROGRAM_MANAGER'
  | 'PROGRAM_OWNER'
  | 'SECURITY_ANALYST';

/** How this installation lets programs run. */
export type ProgramSettingsInput = {
  /** Whether a bug bounty can admit researchers who are not in the Strike Force. */
  allowsPublicBugBounties: boolean;
  /** Whether what is submitted from now on is approved without an admin. */
  approvesAutomatically: boolean;
};

/** An `INVITED` researcher reads the brief. Once they have accepted or joined, and accepted any terms, they are `ADMITTED`: they see the scope, and can report. */
export type ProgramStanding =
  | 'ADMITTED'
  | 'INVITED'
  | 'TERMS_DUE';

/** Where a program is in its life. */
export type ProgramState =
  | 'ARCHIVED'
  | 'DRAFT'
  | 'OFFLINE'
  | 'ONLINE'
  | 'REVIEW';

/** How a program works and pays. */
export type ProgramType =
  | 'BUG_BOUNTY'
  | 'PENTEST'
  | 'VDP';

/** Something that a viewer may do with a version. */
export type ProgramVersionAction =
  | 'ABANDON'
  | 'APPROVE'
  | 'EDIT'
  | 'PUBLISH'
  | 'REFUSE'
  | 'SUBMIT';

/** A `VALIDATED` update waits for its team to publish it. */
export type ProgramVersionState =
  | 'DRAFT'
  | 'IN_REVIEW'
  | 'PUBLISHED'
  | 'VALIDATED';

/** A quality that a rating can praise. */
export type RatingSkill =
  | 'COURTESY'
  | 'CREATIVITY'
  | 'EXPERTISE'
  | 'GENEROSITY'
  | 'PROFESSIONALISM'
  | 'REACTIVITY'
  | 'TEACHING';

/** Something that a viewer may do with a refill. `CONFIRM` and `CANCEL` are for admins. */
export type RefillAction =
  | 'CANCEL'
  | 'CONFIRM'
  | 'WITHDRAW';

/** A refill is `CONFIRMED` once its money has reached the wallet. */
export type RefillStatus =
  | 'CANCELLED'
  | 'CONFIRMED'
  | 'PENDING';

/** A refund of an organization's unused balance. */
export type RefundInput = {
  /** In minor units. */
  amount: number;
  /** The wallet's. */
  currency: Currency;
  /** Where it goes. */
  destination: DestinationInput;
  /** Why, and how the account was checked. */
  reason: string;
};

/** Why a report is rejected. */
export type RejectReason =
  | 'DUPLICATE'
  | 'INFORMATIVE'
  | 'NOT_A_BUG'
  | 'OUT_OF_SCOPE'
  | 'SPAM';

/** Something that a viewer may do to a report. */
export type ReportAction =
  | 'ACCEPT'
  | 'ADD_VIDEO'
  | 'ANNOUNCE_FIX'
  | 'ANSWER_DOUBLE_CHECK'
  | 'ASSIGN'
  | 'BLOCK'
  | 'CANCEL_DEFERRED_REWARD'
  | 'CANCEL_DOUBLE_CHECK'
  | 'CANCEL_INFORMATION_REQUEST'
  | 'COMMENT'
  | 'DEFER_REWARD'
  | 'DELETE'
  | 'DISCLOSE'
  | 'EDIT'
  | 'EXPORT'
  | 'LABEL'
  | 'MANAGE_COLLABORATORS'
  | 'MARK_FIXED'
  | 'NOTE'
  | 'PAY_BONUS'
  | 'RATE'
  | 'REJECT'
  | 'RENAME'
  | 'REOPEN'
  | 'REQUEST_DOUBLE_CHECK'
  | 'REQUEST_INFORMATION'
  | 'REQUEST_MEDIATION'
  | 'RESET'
  | 'REVIEW_CVSS'
  | 'REWARD'
  | 'SKIP_REWARD'
  | 'START_REVIEW'
  | 'SUBMIT'
  | 'UNBLOCK'
  | 'UNWATCH'
  | 'WATCH'
  | 'WITHDRAW';

/** One action, and what it needs. */
export type ReportBulkInput = {
  /** Needed for `ACCEPT`. */
  acceptReason?: AcceptReason | null | undefined;
  /** What to do to each report. */
  action: BulkAction;
  /** For `LABEL`: those to put on. */
  addLabelIds?: Array<string | number> | null | undefined;
  /** For `ASSIGN`. Without it, the reports are unassigned. */
  assigneeId?: string | number | null | undefined;
  /** The comment, the question, or the words that go with a verdict. A saved reply's placeholders are filled for each report. */
  message?: string | null | undefined;
  /** For a rejection as duplicates. */
  original?: OriginalInput | null | undefined;
  /** Needed for `REJECT`. */
  rejectReason?: RejectReason | null | undefined;
  /** For `LABEL`: those to take off. */
  removeLabelIds?: Array<string | number> | null | undefined;
};

/** A new draft. Its text can be written later. */
export type ReportCreateInput = {
  /** The description, in Markdown. */
  abstract?: string | null | undefined;
  /** A CVSS 3.0, 3.1 or 4.0 vector. */
  cvssVector?: string | null | undefined;
  /** The number of a weakness: 79 for CWE-79. */
  cweId?: number | null | undefined;
  /** The proof of concept, in Markdown. */
  poc?: string | null | undefined;
  /** The program to report to. */
  programId: string | number;
  /** The suggested fix, in Markdown. */
  remediation?: string | null | undefined;
  /** The target in which the vulnerability was found. */
  scopeUrl?: string | null | undefined;
  /** One line of at most 255 characters. */
  title?: string | null | undefined;
  /** A code that `vulnerabilityTypes` lists. */
  vulnerabilityType?: string | null | undefined;
};

/** Narrows a list of reports. All its fields must hold. A list holds if any of its values does, and an empty one narrows nothing. Fields that are for teams are ignored for a researcher. */
export type ReportFilter = {
  /** Only those with these verdicts. Accepted is `TO_FIX` and `WONT_FIX`, and rejected is the values of `RejectReason`. "Won't fix" is always an acceptance, never a rejection. `NOT_REVIEWED` has no verdict yet. */
  acceptances?: Array<Acceptance> | null | undefined;
  /** For teams: only those whose program is on an asset of these types. */
  assetTypes?: Array<AssetType> | null | undefined;
  /** For teams: only those that are assigned to these members. */
  assigneeIds?: Array<string | number> | null | undefined;
  /** Only those that these researchers wrote. */
  authorIds?: Array<string | number> | null | undefined;
  /** Only those that may be cited as this report's original: earlier reports of its organization that are neither duplicates nor withdrawn. */
  canBeOriginalOf?: string | number | null | undefined;
  /** Only those of programs in this currency. */
  currency?: Currency | null | undefined;
  /** Only those of this group. */
  group?: ReportGroup | null | undefined;
  /** Whether a deferred reward is still to be paid. */
  hasDeferredReward?: boolean | null | undefined;
  /** Whether its score is above 0.0. Figures count the others as `none`. */
  hasSeverity?: boolean | null | undefined;
  /** For teams: whether it has an assignee. */
  isAssigned?: boolean | null | undefined;
  /** For teams: whether the viewer is its assignee. */
  isAssignedToViewer?: boolean | null | undefined;
  /** Whether the team has blocked it. */
  isBlocked?: boolean | null | undefined;
  /** Whether its `deadline` is within the next 3 days. */
  isDueSoon?: boolean | null | undefined;
  /** For teams: whether the viewer may see its program's figures. */
  isMeasured?: boolean | null | undefined;
  /** Whether its `deadline` has passed. */
  isOverdue?: boolean | null | undefined;
  /** Whether the viewer wrote it. A researcher's others are their collaborations. */
  isOwn?: boolean | null | undefined;
  /** For teams: whether the viewer watches it. */
  isWatched?: boolean | null | undefined;
  /** For teams: only those with any of these labels. */
  labelIds?: Array<string | number> | null | undefined;
  /** Whether it is waiting for its researchers to answer a question. */
  needsInformation?: boolean | null | undefined;
  /** Only this organization's. */
  organizationId?: string | number | null | undefined;
  /** Only this program's. */
  programId?: string | number | null | undefined;
  /** Only these programs'. */
  programIds?: Array<string | number> | null | undefined;
  /** Only those of programs of these types. */
  programTypes?: Array<ProgramType> | null | undefined;
  /** Words, starts of words, fragments such as `/api/v2/invo`, "quoted phrases" or a number such as `#42`, in any case and with or without accents. Each of the first ten must be in the title, target, text or comments, or for the team in the alias or notes. An admin searches titles and numbers only. */
  search?: string | null | undefined;
  /** Only those of these severities. A report without a vector has none of them, not even `NONE`. */
  severities?: Array<Severity> | null | undefined;
  /** Only those with these statuses. A team never gets a draft. */
  statuses?: Array<ReportStatus> | null | undefined;
  /** Only those that were submitted before this moment. */
  submittedBefore?: string | null | undefined;
  /** Only those that were submitted at this moment or later. */
  submittedSince?: string | null | undefined;
  /** Only those of these types, by code, such as `A05:2025` or `OTHER`. */
  vulnerabilityTypes?: Array<string> | null | undefined;
};

/** What a report is waiting for. `PENDING` and `TO_REVIEW` are in review. `PENDING_REWARD` and `TO_PAY` await a reward, even a deferred one. `TO_FIX` is in remediation until the researcher confirms the fix, which makes it `TO_CLOSE`. */
export type ReportGroup =
  | 'DRAFT'
  | 'PENDING'
  | 'PENDING_REWARD'
  | 'TO_CLOSE'
  | 'TO_FIX'
  | 'TO_PAY'
  | 'TO_REVIEW';

/** What someone is to a report. */
export type ReportSide =
  | 'ADMIN'
  | 'AUTHOR'
  | 'COLLABORATOR'
  | 'TEAM';

/** The order of a list of reports. Ties go by submission, then by id. */
export type ReportSort = {
  /** Which end comes first. */
  direction: SortDirection;
  /** A draft's creation stands for its submission. `SEVERITY` is the score, `STATUS` the order of a report's life, and `TITLE` the alias where the viewer sees one. Reports with no score, number or deadline come last in both directions. Without a search, all are equally relevant. */
  field: ReportSortField;
};

/** What reports are sorted by. */
export type ReportSortField =
  | 'DUE_AT'
  | 'NUMBER'
  | 'RELEVANCE'
  | 'SEVERITY'
  | 'STATUS'
  | 'SUBMITTED_AT'
  | 'TITLE'
  | 'UPDATED_AT';

/** Where a report is in its life. */
export type ReportStatus =
  | 'CLOSED'
  | 'DRAFT'
  | 'REMEDIATION_DOUBLE_CHECK_OK'
  | 'REMEDIATION_DOUBLE_CHECK_PENDING'
  | 'REMEDIATION_NEW'
  | 'REMEDIATION_NOT_FIXED'
  | 'REVIEW_IN_PROGRESS'
  | 'REVIEW_NEW'
  | 'REWARDING';

/** Changes to a draft. A field that is left out stays, and a null one is emptied. */
export type ReportUpdateInput = {
  /** The description, in Markdown. */
  abstract?: string | null | undefined;
  /** A CVSS 3.0, 3.1 or 4.0 vector. */
  cvssVector?: string | null | undefined;
  /** The number of a weakness: 79 for CWE-79. */
  cweId?: number | null | undefined;
  /** The proof of concept, in Markdown. */
  poc?: string | null | undefined;
  /** The suggested fix, in Markdown. */
  remediation?: string | null | undefined;
  /** The target in which the vulnerability was found. */
  scopeUrl?: string | null | undefined;
  /** One line of at most 255 characters. */
  title?: string | null | undefined;
  /** A code that `vulnerabilityTypes` lists. */
  vulnerabilityType?: string | null | undefined;
};

/** A saved view. Sharing one needs a security analyst. */
export type ReportViewInput = {
  /** Whether every member has it. Otherwise it is yours alone. */
  isShared: boolean;
  /** What the inbox calls it. */
  name: string;
  /** The fields of `ReportFilter`, with `sort` and `direction`, as a query string: `severities=HIGH,CRITICAL&sort=DUE_AT&direction=ASCENDING`. */
  query: string;
};

/** In the platform's time zone. A number of days or months includes the present one. */
export type ReportingPeriod =
  | 'ALL_TIME'
  | 'CURRENT_MONTH'
  | 'LAST_6_MONTHS'
  | 'LAST_12_MONTHS'
  | 'LAST_30_DAYS'
  | 'LAST_MONTH';

/** A new researcher. */
export type ResearcherAccountInput = {
  /** At least two words, in any script. Admins see it. A customer's is also shown to their organizations' members, and to those whom they invite. */
  fullName: string;
  /** That they are 18 or older. It must be true. */
  isAdult: boolean;
  /** 8 to 128 characters, with a lower-case letter, a capital, a digit and another sign. An installation can ask for more than 8. */
  password: string;
  /** 2 to 25 letters, digits, hyphens or ampersands. It can never be changed. */
  username: string;
};

/** Narrows the directory. All its fields must hold. */
export type ResearcherFilter = {
  /** Where they live, as ISO 3166-1 alpha-2. */
  country?: string | null | undefined;
  /** Whether they are available now. */
  isAvailable?: boolean | null | undefined;
  /** Whether they are in the Strike Force. */
  isStrikeForceMember?: boolean | null | undefined;
  /** A spoken language, as ISO 639-1. */
  language?: string | null | undefined;
  /** Words that must each appear in the username, job or biography, in any case. */
  search?: string | null | undefined;
  /** A skill, core or not. */
  skill?: SkillName | null | undefined;
};

/** Whether a group's researchers each need an invitation to its programs. */
export type ResearcherGroupAccessMode =
  | 'ON_INVITATION'
  | 'OPEN';

/** Something that a viewer may do with a group of researchers. */
export type ResearcherGroupAction =
  | 'DELETE'
  | 'EDIT'
  | 'MANAGE_MEMBERS'
  | 'VIEW_MEMBERS';

/** What managers choose of a group. */
export type ResearcherGroupInput = {
  /** How its members get into a program. */
  accessMode: ResearcherGroupAccessMode;
  /** Unique in the organization, whatever its case. */
  name: string;
};

/** Managers pick the members of a `CUSTOM` group. Those of the other kinds are computed. */
export type ResearcherGroupKind =
  | 'ALL_RESEARCHERS'
  | 'CUSTOM'
  | 'STRIKE_FORCE';

/** A researcher is `LIGHT` until their identity is verified. Only a `REGULAR` one can be paid. */
export type ResearcherStatus =
  | 'LIGHT'
  | 'REGULAR';

/** What a team owes a report. `FIRST_RESPONSE` is a comment, a question or a verdict. */
export type ResponseStage =
  | 'FIRST_RESPONSE'
  | 'FIX'
  | 'REVIEW'
  | 'REWARD';

/** A program's targets, each of 1 to 365 days. One that is left out is removed. */
export type ResponseTargetsInput = {
  /** Whether only Monday to Friday count. */
  countsBusinessDays: boolean;
  /** From acceptance to the fix of a critical report. */
  criticalFixDays?: number | null | undefined;
  /** From submission to a first response. */
  firstResponseDays?: number | null | undefined;
  /** From acceptance to the fix of a high report. */
  highFixDays?: number | null | undefined;
  /** From acceptance to the fix of a low report. */
  lowFixDays?: number | null | undefined;
  /** From acceptance to the fix of a medium report. */
  mediumFixDays?: number | null | undefined;
  /** From submission to a verdict. */
  reviewDays?: number | null | undefined;
  /** From acceptance to the decision on a reward. */
  rewardDays?: number | null | undefined;
  /** The zone whose days count, such as `Europe/Paris`. */
  timeZone: string;
};

/** A saved reply. */
export type SavedReplyInput = {
  /** Its text, which may hold `{{researcher}}`, `{{title}}`, `{{number}}`, `{{target}}`, `{{program}}`, `{{organization}}`, `{{me}}`. */
  body: string;
  /** What the team finds it by. */
  name: string;
};

/** An instance, and a user of it. */
export type ServiceNowConnectInput = {
  /** Their password. It is stored encrypted, and never given back. */
  password: string;
  /** The instance's address. */
  url: string;
  /** A user who can create and read incidents. */
  username: string;
};

/** The band of a CVSS score. 0.0 is none. */
export type Severity =
  | 'CRITICAL'
  | 'HIGH'
  | 'LOW'
  | 'MEDIUM'
  | 'NONE';

/** What proves who a user is. */
export type SignInInput = {
  /** Username or e-mail address. */
  login: string;
  /** A one-time or backup code. It is ignored for an account without a second factor. */
  otp?: string | null | undefined;
  /** The account's password. */
  password: string;
};

/** The answer to a challenge. */
export type SignOnProofInput = {
  /** A one-time or backup code. */
  otp?: string | null | undefined;
  /** The account's password, if it is needed. */
  password?: string | null | undefined;
  /** The challenge's ticket. */
  ticket: string;
};

/** Parley's registration at an OpenID provider. */
export type SignOnProviderInput = {
  /** Accepts an address that comes with no `email_verified` claim. False if left out. */
  assumesVerifiedEmail?: boolean | null | undefined;
  /** The id of the client. */
  clientId: string;
  /** Its secret. Left out, the stored one is kept, unless the issuer changes. */
  clientSecret?: string | null | undefined;
  /** The provider's issuer: a public https address. */
  issuer: string;
};

/** `SET_UP` sets the provider, and adds and verifies domains. `REMOVE` removes either. The others are for admins. */
export type SingleSignOnAction =
  | 'APPROVE_DOMAIN'
  | 'REMOVE'
  | 'REVOKE_DOMAIN'
  | 'SET_UP';

/** A skill and its level. */
export type SkillInput = {
  /** The researcher's own estimate. */
  level: SkillLevel;
  /** Which skill. */
  name: SkillName;
};

/** How good a researcher says they are at a skill. */
export type SkillLevel =
  | 'ADVANCED'
  | 'BEGINNER'
  | 'EXPERT'
  | 'INTERMEDIATE';

/** A field of security research. */
export type SkillName =
  | 'ACTIVE_DIRECTORY'
  | 'ANDROID'
  | 'API'
  | 'AUTHENTICATION'
  | 'BINARY_EXPLOITATION'
  | 'BUSINESS_LOGIC'
  | 'CLOUD'
  | 'CODE_REVIEW'
  | 'CONTAINERS'
  | 'CRYPTOGRAPHY'
  | 'DESKTOP'
  | 'FUZZING'
  | 'HARDWARE'
  | 'INDUSTRIAL_SYSTEMS'
  | 'IOS'
  | 'MACHINE_LEARNING'
  | 'NETWORK'
  | 'RADIO'
  | 'RECONNAISSANCE'
  | 'REVERSE_ENGINEERING'
  | 'SMART_CONTRACTS'
  | 'SOCIAL_ENGINEERING'
  | 'SUPPLY_CHAIN'
  | 'WEB';

/** All of a researcher's skills, each named once. */
export type SkillsInput = {
  /** From 1 to 3. */
  coreSkills: Array<SkillInput>;
  /** Any others. */
  otherSkills?: Array<SkillInput>;
};

/** A channel to post to. */
export type SlackConnectInput = {
  /** The address of its incoming webhook. It is stored encrypted, and never given back. */
  url: string;
};

/** A field that is left out is emptied. */
export type SocialNetworksInput = {
  /** An http or https address. Without a scheme, https is assumed. */
  blog?: string;
  /** A handle on GitHub, or the address of the profile. */
  github?: string;
  /** A handle on LinkedIn, or the address of the profile. */
  linkedin?: string;
  /** A handle on X, or the address of the profile. */
  twitter?: string;
};

/** Which end comes first. */
export type SortDirection =
  | 'ASCENDING'
  | 'DESCENDING';

/** A step of a request to join the Strike Force. */
export type StrikeForceAction =
  | 'REFUSE'
  | 'REMOVE'
  | 'REQUEST'
  | 'SHORTLIST'
  | 'VALIDATE';

/** `VALIDATED` is a member. A refusal or a removal leads back to `NOT_REQUESTED`. */
export type StrikeForceStatus =
  | 'NOT_REQUESTED'
  | 'REVIEWING'
  | 'SHORTLISTED'
  | 'VALIDATED';

/** A kind of thing that a program tests. */
export type TargetType =
  | 'CODE_REVIEW'
  | 'FORENSIC'
  | 'INFRASTRUCTURE'
  | 'IOT'
  | 'MOBILE_APP'
  | 'OTHER'
  | 'SCADA'
  | 'WEBSITE'
  | 'WEB_APP';

/** Whom a document is for. A payment provider's is for researchers whose identity check has begun. */
export type TermsAudience =
  | 'CUSTOMERS'
  | 'PAYMENT_PROVIDER'
  | 'RESEARCHERS';

/** A version of a legal document. */
export type TermsVersionInput = {
  /** Its Markdown text in English. */
  englishText: string;
  /** Its Markdown text in French. */
  frenchText?: string;
  /** Such as `2027-01`. Each version has its own. */
  reference: string;
};

/** A `PENDING` export is tried again by itself for about 20 hours. A `FAILED` one can be asked for again. */
export type TicketStatus =
  | 'CREATED'
  | 'FAILED'
  | 'PENDING';

/** How finely time is cut. A week starts on Monday. */
export type TimeStep =
  | 'DAY'
  | 'MONTH'
  | 'WEEK';

/** What a timeline entry records. */
export type TimelineEntryType =
  | 'ACCEPTED'
  | 'ASSIGNED'
  | 'BLOCKED'
  | 'BONUS_PAID'
  | 'CLOSED'
  | 'COLLABORATOR_JOINED'
  | 'COLLABORATOR_LEFT'
  | 'COMMENTED'
  | 'CVSS_CHANGED'
  | 'DISCLOSURE_AGREED'
  | 'DISCLOSURE_DECLINED'
  | 'DISCLOSURE_PROPOSED'
  | 'DISCLOSURE_PUBLISHED'
  | 'DISCLOSURE_TAKEN_DOWN'
  | 'DISCLOSURE_WITHDRAWN'
  | 'DOUBLE_CHECK_CANCELLED'
  | 'DOUBLE_CHECK_CONFIRMED'
  | 'DOUBLE_CHECK_REFUTED'
  | 'DOUBLE_CHECK_REQUESTED'
  | 'FIXED'
  | 'FIX_ANNOUNCED'
  | 'INFORMATION_REQUESTED'
  | 'INFORMATION_REQUEST_CANCELLED'
  | 'LEFT_UNANSWERED'
  | 'MEDIATION_REQUESTED'
  | 'MEDIATION_RESOLVED'
  | 'NOTED'
  | 'ORGANIZATION_RATED'
  | 'REJECTED'
  | 'RENAMED'
  | 'REOPENED'
  | 'RESEARCHER_RATED'
  | 'RESET'
  | 'REVIEW_STARTED'
  | 'REWARDED'
  | 'REWARD_CANCELLED'
  | 'REWARD_DEFERRED'
  | 'REWARD_REVERSED'
  | 'REWARD_SKIPPED'
  | 'SUBMITTED'
  | 'UNASSIGNED'
  | 'UNBLOCKED'
  | 'VIDEO_ADDED'
  | 'VIDEO_DELETED'
  | 'WITHDRAWN';

/** A tracker, and a token for it. */
export type TokenConnectInput = {
  /** An access token. It is stored encrypted, and never given back. */
  token: string;
  /** Its address, such as `https://gitlab.com`. */
  url: string;
};

/** Where codes come from: an authenticator app, or text messages. */
export type TwoFactorMethod =
  | 'APP'
  | 'SMS';

/** Which users to list. All that is given must hold. */
export type UserFilter = {
  /** Only users of this kind. */
  kind?: UserKind | null | undefined;
  /** Part of a username, name or address. */
  search?: string | null | undefined;
  /** Only accounts in this state. */
  status?: AccountStatus | null | undefined;
};

/** The side of the marketplace a user is on. */
export type UserKind =
  | 'ADMIN'
  | 'CUSTOMER'
  | 'RESEARCHER';

/** How a service is taxed. Only `STANDARD` adds VAT. `EXEMPT` is for a supplier who is not subject to it. */
export type VatTreatment =
  | 'EXEMPT'
  | 'OUTSIDE_EU'
  | 'REVERSE_CHARGE'
  | 'STANDARD';

/** Affected versions. Give one end, or both. */
export type VersionRangeInput = {
  /** The first that is fixed. */
  fixed?: string;
  /** The first that is affected. */
  introduced?: string;
};

/** Narrows a VOC's figures. All its fields must hold. */
export type VocFilter = {
  /** The first day. */
  from?: string | null | undefined;
  /** All time by default. `from` or `to` replaces it. */
  period?: ReportingPeriod | null | undefined;
  /** Only programs of this type. */
  programType?: ProgramType | null | undefined;
  /** The last day. Today at the latest. */
  to?: string | null | undefined;
  /** Only these workspaces. One that is not linked counts for nothing. */
  workspaceIds?: Array<string | number> | null | undefined;
};

/** Something that a viewer may do to a VPN configuration. */
export type VpnConfigurationAction =
  | 'REVOKE';

/** Only an `ACTIVE` configuration connects. `SUSPENDED` lasts as long as its owner's suspension. */
export type VpnConfigurationStatus =
  | 'ACTIVE'
  | 'EXPIRED'
  | 'REVOKED'
  | 'SUSPENDED';

/** The code with which `vpnConfigurationCreate` would be refused. */
export type VpnObstacle =
  | 'TOO_MANY_VPN_CONFIGURATIONS'
  | 'TOO_MANY_VPN_REPLACEMENTS'
  | 'VPN_NOT_CONFIGURED';

/** What carries the tunnel. */
export type VpnProtocol =
  | 'TCP'
  | 'UDP';

/** The address of the VPN server. */
export type VpnServerInput = {
  /** A domain name or an IP address. */
  host: string;
  /** From 1 to 65535. */
  port: number;
  /** UDP is faster, and TCP passes more firewalls. */
  protocol: VpnProtocol;
};

/** Why money moved. A `RETURN` gives back a payout or a refund that did not arrive. */
export type WalletEntryKind =
  | 'BONUS'
  | 'MISSION'
  | 'PAYOUT'
  | 'REFILL'
  | 'REFUND'
  | 'RETURN'
  | 'REVERSAL'
  | 'REWARD';

/** A new webhook. */
export type WebhookCreateInput = {
  /** One or more of report-submitted, comment-received, report-commented, report-accepted, report-rejected, report-rewarded, report-double_check_asked, report-double_check_validated, report-double_check_invalidated, report-fixed, report-closed. */
  events: Array<string>;
  /** What the team calls it. */
  name: string;
  /** Sent in the `yogosha-secret` header. Up to 255 printable ASCII characters. */
  secret: string;
  /** Where to post: a public https address. */
  url: string;
};

/** A `PENDING` delivery has tries left. A `FAILED` one is sent again only if someone asks. */
export type WebhookDeliveryStatus =
  | 'DELIVERED'
  | 'FAILED'
  | 'PENDING';

/** An `INACTIVE` webhook was switched off by a person, and ignores events. A `DISABLED` one was switched off for failing, and logs events as missed. */
export type WebhookState =
  | 'ACTIVE'
  | 'DISABLED'
  | 'INACTIVE';

/** Changes to a webhook. A field that is left out or null stays. */
export type WebhookUpdateInput = {
  /** One or more of report-submitted, comment-received, report-commented, report-accepted, report-rejected, report-rewarded, report-double_check_asked, report-double_check_validated, report-double_check_invalidated, report-fixed, report-closed. */
  events?: Array<string> | null | undefined;
  /** What the team calls it. */
  name?: string | null | undefined;
  /** Sent in the `yogosha-secret` header. Up to 255 printable ASCII characters. Required if the URL changes. */
  secret?: string | null | undefined;
  /** Where to post: a public https address. */
  url?: string | null | undefined;
};

/** Whom to ask for a link. */
export type WorkspaceInvitationInput = {
  /** The address that gets the master code. */
  email: string;
  /** Plain text for the mail. */
  message?: string;
};

/** Something that a viewer may do to a link. */
export type WorkspaceLinkAction =
  | 'DESCRIBE'
  | 'PROTECT'
  | 'REMOVE';
