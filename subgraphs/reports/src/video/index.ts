import { handleCommand, signedIn, type Feature } from '@parley/kit';
import { commands } from '@parley/schema';
import { addVideo, checkVideo } from './add-video';
import { locateVideo } from './locate-video';
import { ReportVideosResolver, VideoResolver } from './video.resolver';

export const videoFeature: Feature = {
  resolvers: [ReportVideosResolver, VideoResolver],
  commands: [
    handleCommand(commands.checkVideo, signedIn('REPORTS_WRITE'), checkVideo),
    handleCommand(commands.addVideo, signedIn('REPORTS_WRITE'), addVideo),
    handleCommand(commands.locateVideo, signedIn('REPORTS_READ'), locateVideo),
  ],
};
