import { useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { inMegabytes, limits } from '@parley/schema';
import { FileDrop, Stack, Video } from '@parley/ui-kit';
import { toastFailure } from '../errors/toast-failure';
import { limitOf } from '../settable-limits';
import { Files } from './files';
import type { Uploads } from './use-uploads';
import { VideoDeleteDocument, type ReportVideoFragment } from './videos.gen';

const maxVideos = limitOf('videosPerReport');
const maxMegabytes = inMegabytes(limits.videoBytes);

interface Props {
  videos: readonly ReportVideoFragment[];
  /** For a viewer who may add some. */
  uploads?: Uploads;
}

export function Videos({ videos, uploads }: Props) {
  const { t } = useLingui();
  const [deleteVideo] = useMutation(VideoDeleteDocument);
  const remove = (id: string) => void deleteVideo({ variables: { id } }).catch(toastFailure);

  return (
    <Stack gap={2}>
      {videos.map((video) => (
        <Stack key={video.id} gap={2}>
          <Video label={video.name} src={video.url} />
          <Files
            label={video.name}
            stored={[video]}
            onRemove={video.viewerCanDelete ? remove : undefined}
          />
        </Stack>
      ))}
      <Files label={t`Videos being uploaded`} stored={[]} uploads={uploads} />
      {uploads && videos.length < maxVideos && (
        <FileDrop
          label={t`Videos`}
          description={t`Up to ${maxVideos} videos of ${maxMegabytes} MB each: MP4, WebM or QuickTime.`}
          onFiles={uploads.add}
        />
      )}
    </Stack>
  );
}
