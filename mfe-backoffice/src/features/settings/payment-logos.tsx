import { MAX_PICTURE_MEGABYTES } from '@afiya/contracts/backoffice/limits';
import {
  setPaymentLogo,
  type ManagedPaymentMethod,
} from '@afiya/contracts/backoffice/payment-methods';
import { uploadPicture } from '@afiya/contracts/backoffice/products';
import { pictureAt } from '@afiya/contracts/catalog/pictures';
import { ApiError, useHost } from '@afiya/platform';
import { Button, Row, Text } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { useRef, useState, type ReactNode } from 'react';
import { ActionButton } from '../../shared/forms/action-button';
import { useUpload } from '../../shared/forms/use-upload';
import { FAULT, useDone } from '../../shared/forms/use-form';
import { Panel, MutedText } from '../../shared/layout/panel';
import { Lines, Rows, SplitRow } from '../../shared/lists/list';

const Logo = styled.img({ inlineSize: 64, blockSize: 24, objectFit: 'contain' });

function Method({ slug, name, logo_url, is_offered }: ManagedPaymentMethod): ReactNode {
  const { api } = useHost();
  const upload = useUpload();
  const finish = useDone();
  const picker = useRef<HTMLInputElement>(null);
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string>();
  const set = (url: string | null) =>
    api.call(setPaymentLogo, { params: { slug }, body: { logo_url: url } });

  async function send(file: File): Promise<void> {
    setBusy(true);
    setFailure(undefined);
    try {
      const answer = await upload(uploadPicture.path, file, { megabytes: MAX_PICTURE_MEGABYTES });
      await set((answer as { url: string }).url);
      await finish(`${name}'s logo is saved`);
    } catch (error) {
      setFailure(error instanceof ApiError ? error.message : FAULT);
    }
    setBusy(false);
  }

  const action = logo_url ? 'Replace' : 'Upload';
  return (
    <SplitRow>
      <Lines>
        <Row gap={12}>
          <Text strong>{name}</Text>
          {logo_url && <Logo src={pictureAt(logo_url, 160)} alt={`${name}'s logo`} />}
        </Row>
        <MutedText>
          {is_offered ? 'Offered at checkout' : 'Not offered until its keys are set'}
        </MutedText>
        {failure && (
          <Text role="alert" size="sm" tone="danger">
            {failure}
          </Text>
        )}
      </Lines>
      <Row gap={8}>
        {logo_url && (
          <ActionButton
            variant="quiet"
            aria-label={`Remove ${name}'s logo`}
            act={() => set(null)}
            done={`${name}'s logo is removed`}
          >
            Remove
          </ActionButton>
        )}
        <Button
          variant="secondary"
          size="sm"
          busy={isBusy}
          aria-label={`${action} ${name}'s logo`}
          onClick={() => picker.current?.click()}
        >
          {action}
        </Button>
        <input
          ref={picker}
          type="file"
          hidden
          accept="image/png,image/webp,image/jpeg,image/avif"
          onChange={({ target }) => {
            const file = target.files?.[0];
            if (file) void send(file);
            // So that the same file can be chosen again after a failure.
            target.value = '';
          }}
        />
      </Row>
    </SplitRow>
  );
}

export function PaymentLogos({ methods }: { methods: ManagedPaymentMethod[] }): ReactNode {
  return (
    <Panel title="Payment logos" aside="A PNG from each provider's brand kit" flush>
      <Rows>
        {methods.map((method) => (
          <Method key={method.slug} {...method} />
        ))}
      </Rows>
    </Panel>
  );
}
