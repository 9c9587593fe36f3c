import { compile } from '@intlify/core'
import { expect, test } from 'vitest'
import { english as inEnglish } from '../../../electron/english'
import { messages } from '../../../renderer/locales'

function entriesOf(tree, prefix = ''): [string, string][] {
  return Object.entries(tree).flatMap(([key, value]): [string, string][] =>
    typeof value === 'string' ? [[prefix + key, value]] : entriesOf(value, `${prefix}${key}.`),
  )
}

const [english, german] = [new Map(entriesOf(messages.en)), new Map(entriesOf(messages.de))]

/** The blanks of each plural form. A bar in quotes is text, and parts no forms. */
function blanksOf(text: string): string[][] {
  const forms = text.replace(/\{'.*?'\}/g, '').split('|')
  return forms.map((form) => [...new Set(form.match(/\{.*?\}/g))].sort())
}

function faultsOf(key: string, text: string): string[] {
  const faults: string[] = []
  compile(text, { key, locale: 'en', onError: ({ message }) => faults.push(`${key}: ${message}`) })
  return faults
}

test('German has every English key and no other', () => {
  expect([...english.keys()]).toEqual(expect.arrayContaining(['lobby.ask', 'venue.tab', 'hossa.name']))
  expect([...german.keys()].sort()).toEqual([...english.keys()].sort())
})

test('a German message has as many plural forms as the English, and the same blanks in each', () => {
  expect(blanksOf("{b} {a} {'|'} | none")).toEqual([['{a}', '{b}'], []])
  for (const [key, text] of german) expect.soft(blanksOf(text), key).toEqual(blanksOf(english.get(key) ?? ''))
})

test('every message compiles', () => {
  expect(faultsOf('open', 'Hello {seat')).not.toEqual([])
  expect([...english, ...german].flatMap(([key, text]) => faultsOf(key, text))).toEqual([])
})

test('German quotation marks open low and close high', () => {
  expect([...german].filter(([, text]) => /["„“”]/.test(text.replace(/„[^„“”]+“/g, '')))).toEqual([])
})

test('a plural name takes an apostrophe alone', () => {
  const songOf = (name) =>
    inEnglish({ key: 'chain.spoken', params: { seat: { names: ['t1'] } } }, { t1: name })
  expect(['Night Owls', 'Uta', '$& Bros'].map(songOf)).toEqual([
    'Night Owls’ song',
    'Uta’s song',
    '$& Bros’ song',
  ])
})
