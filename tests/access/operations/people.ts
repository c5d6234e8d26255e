// Who tries each operation. The lists are written out, and owe nothing to the role matrix.

export const visitor = ['visitor'];
export const admin = ['admin'];
/**
 * The researcher is in the Strike Force, is admitted to the program and wrote its reports. The
 * newcomer is a stranger.
 */
export const researchers = ['researcher', 'newcomer'];

export const owner = ['owner'];
export const managersUp = ['manager', ...owner];
// Those below manager are on the asset's team.
export const assetManagersUp = ['assetManager', ...managersUp];
export const analystsUp = ['analyst', ...assetManagersUp];
export const assetTeam = ['developer', ...analystsUp];

/** The bystander is an asset manager, and the accountant a developer with billing access. */
export const offTheAsset = ['bystander', 'accountant'];
export const members = [...assetTeam, ...offTheAsset];

/** The outsider owns another organization. */
export const customers = [...members, 'outsider'];
export const signedIn = [...customers, ...researchers, ...admin];
export const everyone = [...signedIn, ...visitor];
