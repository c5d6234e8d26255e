import { assetTypes } from '@parley/schema';
import { enumType } from './enum-type';

export const AssetTypeEnum = enumType('AssetType', assetTypes, 'What kind of thing an asset is.');
