import { createContext, use, useState } from 'react';
import { Icon } from '../icon/icon';
import { OutboundLink } from './outbound-link';

export const AllowedImages = createContext<string[]>([]);

interface Props {
  src: string | undefined;
  alt: string | undefined;
}

/** Even on this host an image is a request with the reader's cookies, hence the list. */
export function EmbeddedImage({ src = '', alt = '' }: Props) {
  const [isBroken, setBroken] = useState(false);
  const isAllowed = use(AllowedImages).includes(src) && /^\/[\w-]/.test(src);

  if (isAllowed && !isBroken)
    return <img src={src} alt={alt} loading="lazy" onError={() => setBroken(true)} />;
  return (
    <OutboundLink href={src}>
      <Icon name="imageOff" size={12} /> {alt || src}
    </OutboundLink>
  );
}
