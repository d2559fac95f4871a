import { algorithm } from './algorithm.ts';
import { backup } from './backup.ts';
import { board } from './board.ts';
import { cageHelper } from './cage-helper.ts';
import { check } from './check.ts';
import { compare } from './compare.ts';
import { control } from './control.ts';
import { drawing } from './drawing.ts';
import { courseIntroductions } from './course-introductions.ts';
import { course } from './course.ts';
import { editing } from './editing.ts';
import { exporting } from './export.ts';
import { failure } from './failure.ts';
import { fairTimes } from './fair-times.ts';
import { file } from './file.ts';
import { game } from './game.ts';
import { generator } from './generator.ts';
import { glossary } from './glossary.ts';
import { hintBasics } from './hint-basics.ts';
import { hintChains } from './hint-chains.ts';
import { hintPatterns } from './hint-patterns.ts';
import { hintSums } from './hint-sums.ts';
import { hint } from './hint.ts';
import { history } from './history.ts';
import { keys } from './keys.ts';
import { kind } from './kind.ts';
import { lab } from './lab.ts';
import { learn } from './learn.ts';
import { leftovers } from './leftovers.ts';
import { lessonBasics } from './lesson-basics.ts';
import { lessonChains } from './lesson-chains.ts';
import { lessonKiller } from './lesson-killer.ts';
import { lessonPatterns } from './lesson-patterns.ts';
import { lessonUniqueness } from './lesson-uniqueness.ts';
import { level } from './level.ts';
import { library } from './library.ts';
import { listing } from './listing.ts';
import { lobby } from './lobby.ts';
import { menu } from './menu.ts';
import { move } from './move.ts';
import { narration } from './narration.ts';
import { paper } from './paper.ts';
import { photo } from './photo.ts';
import { place } from './place.ts';
import { play } from './play.ts';
import { practice } from './practice.ts';
import { print } from './print.ts';
import { reader } from './reader.ts';
import { result } from './result.ts';
import { review } from './review.ts';
import { rules } from './rules.ts';
import { sample } from './sample.ts';
import { scan } from './scan.ts';
import { setting } from './setting.ts';
import { shell } from './shell.ts';
import { slip } from './slip.ts';
import { solve } from './solve.ts';
import { storage } from './storage.ts';
import { technique } from './technique.ts';
import { unit } from './unit.ts';
import { variant } from './variant.ts';

export { grammar } from './grammar.ts';

export const messages = {
  ...algorithm,
  ...backup,
  ...board,
  ...cageHelper,
  ...check,
  ...compare,
  ...control,
  ...drawing,
  ...course,
  ...courseIntroductions,
  ...editing,
  ...exporting,
  ...failure,
  ...fairTimes,
  ...file,
  ...game,
  ...generator,
  ...glossary,
  ...hint,
  ...hintBasics,
  ...hintChains,
  ...hintPatterns,
  ...hintSums,
  ...history,
  ...keys,
  ...kind,
  ...lab,
  ...learn,
  ...leftovers,
  ...lessonBasics,
  ...lessonChains,
  ...lessonKiller,
  ...lessonPatterns,
  ...lessonUniqueness,
  ...level,
  ...library,
  ...listing,
  ...lobby,
  ...menu,
  ...narration,
  ...photo,
  ...move,
  ...paper,
  ...place,
  ...play,
  ...practice,
  ...print,
  ...reader,
  ...result,
  ...review,
  ...rules,
  ...sample,
  ...scan,
  ...setting,
  ...shell,
  ...slip,
  ...solve,
  ...storage,
  ...technique,
  ...unit,
  ...variant,
};
