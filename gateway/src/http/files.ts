import { Refusal } from '@parley/kit';
import { Router } from 'express';
import type { Admission } from './admission';
import { attachmentRoutes } from './attachments';
import { auditExportRoutes } from './audit-export';
import { avatarRoutes } from './avatars';

export function fileRoutes(admission: Admission): Router {
  return Router().use(attachmentRoutes(admission), auditExportRoutes(admission), avatarRoutes(admission), () => {
    throw new Refusal('NOT_FOUND');
  });
}
