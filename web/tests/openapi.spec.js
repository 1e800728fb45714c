import { expect, test } from '@playwright/test';
import { Validator } from '@seriousme/openapi-schema-validator';
import { jackpeak } from './support/program.js';

const read = () => JSON.parse(jackpeak(['openapi']));

test('a validator passes the OpenAPI document, and would not pass a broken one', async () => {
  expect(await new Validator().validate(read())).toEqual({ valid: true });
  const broken = read();
  delete broken.paths['/me'].get.responses[200].description;
  expect((await new Validator().validate(broken)).valid).toBe(false);
});

test('it describes every answer, and gives the cookie and the bounds', () => {
  const { paths, components, security } = read();
  const operations = Object.values(paths).flatMap((path) => Object.values(path));
  for (const { operationId, responses } of operations)
    for (const { description } of Object.values(responses))
      expect(description, operationId).toBeTruthy();
  const ids = operations.map(({ operationId }) => operationId);
  expect(ids).toEqual([...new Set(ids)]);

  expect(components.securitySchemes.session).toMatchObject({ type: 'apiKey', in: 'cookie' });
  expect(security).toContainEqual({ session: [] });
  expect(paths['/players'].post.security).toEqual([{}]);

  const { Credentials, NewGame } = components.schemas;
  expect(Credentials.properties.password).toMatchObject({ minLength: 8, maxLength: 256 });
  expect(NewGame.properties.seconds).toMatchObject({ minimum: 1, maximum: 3600 });
  const limit = paths['/games'].get.parameters.find(({ name }) => name === 'limit');
  expect(limit.schema).toMatchObject({ minimum: 1, maximum: 100 });
});
