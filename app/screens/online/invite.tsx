// A room's invite: its code, its link and a QR code of the link (F1).

import { useStore } from '@nanostores/preact';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';
import { inviteLink, isLoopback } from '../../../online/protocol/lobby-codes.ts';
import { $server } from '../../save/server.ts';
import { Button } from '../kit/button.tsx';
import { Card } from '../kit/card.tsx';
import { Icon } from '../kit/icon.tsx';
import { copyLink, publicBase, shareLink } from '../kit/share.ts';

/** The blank margin that scanners need, in modules. */
const QUIET_ZONE = 4;

function QrCode({ text }: { text: string }): VNode {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(text, { ecc: 'M', border: QUIET_ZONE });
    return {
      size,
      path: data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
    };
  }, [text]);
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="QR code of the invite link">
      <path d={path} />
    </svg>
  );
}

export function Invite({ code }: { code: string }): VNode {
  const link = inviteLink(publicBase(useStore($server)), code);
  const copy = (): Promise<void> => copyLink(link, 'Invite link copied.');
  return (
    <Card title="Invite" tiltDeg={-0.6} class="invite">
      <div class="invite-top">
        <div class="stack">
          <output class="room-code" aria-label="Room code">
            {code}
          </output>
          <div class="row">
            <Button tone="yellow" onClick={copy}>
              Copy link
            </Button>
            {'share' in navigator && (
              <Button aria-label="Share link" onClick={() => shareLink(link, 'Race me in Hard Shoulder')}>
                <Icon name="share" />
              </Button>
            )}
          </div>
        </div>
        <QrCode text={link} />
      </div>
      <output class="invite-link" aria-label="Invite link">
        {link}
      </output>
      {isLoopback(link) && (
        <p class="problem">
          Nobody else can open this link: it leads only to this computer. Start the server with <code>--lan</code> or{' '}
          <code>--public-url</code>.
        </p>
      )}
    </Card>
  );
}
