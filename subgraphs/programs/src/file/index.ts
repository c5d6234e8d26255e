import { everyone, handleCommand, signedIn, type Feature } from '@parley/kit';
import { commands } from '@parley/schema';
import { ContentFilesResolver, ProgramLogoResolver } from './file.resolver';
import { forgetUnusedFiles, removeFile } from './forget-files';
import { locateAttachment, locateLogo } from './locate-file';
import { addAttachment, addLogo, checkAttachment } from './upload-file';

export const fileFeature: Feature = {
  resolvers: [ContentFilesResolver, ProgramLogoResolver],
  commands: [
    handleCommand(commands.addProgramLogo, signedIn('API_WRITE'), addLogo),
    handleCommand(commands.locateProgramLogo, everyone, locateLogo),
    handleCommand(commands.checkProgramAttachment, signedIn('API_WRITE'), checkAttachment),
    handleCommand(commands.addProgramAttachment, signedIn('API_WRITE'), addAttachment),
    handleCommand(commands.locateProgramAttachment, signedIn('API_READ'), locateAttachment),
  ],
  jobs: [forgetUnusedFiles, removeFile],
};
