<script setup lang="ts">
import { computed, ref } from 'vue';
import { useArmouryList } from '#renderer/api/armoury-list.ts';
import AppButton from '#renderer/ui/AppButton.vue';
import AppDisclosure from '#renderer/ui/AppDisclosure.vue';
import SelectField from '#renderer/ui/fields/SelectField.vue';
import NoticeBox from '#renderer/ui/NoticeBox.vue';
import type { ImportPreview } from '#shared/api/operations/exchange.ts';
import { DECIMAL_MARKS, IMPORT_FORMATS, WHEN_DIFFERENT } from '#shared/notation/exchange-words.ts';
import { formatNumber } from '#shared/units/numbers.ts';
import ColumnTable from './ColumnTable.vue';
import FaultList from './FaultList.vue';
import { NEW_ARMOURY, useImportStore } from './import-store.ts';
import OutcomeList from './OutcomeList.vue';

const { preview } = defineProps<{ preview: ImportPreview }>();
const store = useImportStore();
const { choices: armouries } = useArmouryList();

/** More columns than this would push the entries out of sight, so they stay folded unless one needs a look. */
const MOST_COLUMNS_SHOWN = 15;
const showsColumns = ref(
  (preview.table?.columns.length ?? 0) <= MOST_COLUMNS_SHOWN || preview.problems.length + preview.warnings.length > 0,
);

const armouryChoices = computed(() => [
  { value: NEW_ARMOURY, label: `A new one, “${store.newArmouryName}”` },
  ...armouries.value,
]);
const sheets = computed(() => (preview.table?.sheets ?? []).map((name) => ({ value: name, label: name })));
const unitless = computed(() => preview.table?.columns.find(({ unit, units }) => !unit && units.length > 0));
const question = computed(() => preview.table?.ambiguous);
</script>

<template>
  <p class="muted">
    {{ IMPORT_FORMATS[preview.format]
    }}<template v-if="preview.table">, with its headings in row {{ preview.table.headerRow }}</template
    >.
    <template v-if="preview.isPartial">This is the start of its {{ formatNumber(preview.rows) }} rows.</template>
    <strong v-if="store.hasNothingNew">It has nothing new for your catalogue.</strong>
    <template v-else>Nothing is added until you choose Import.</template>
  </p>

  <NoticeBox v-if="question" tone="warning">
    <strong>What does “{{ question.text }}” mean here?</strong> Your answer holds for the whole table.
    <template #actions>
      <AppButton v-for="(value, mark) in question.readings" :key="mark" @click="store.correct({ decimalMark: mark })">
        {{ value }}
      </AppButton>
    </template>
  </NoticeBox>
  <NoticeBox v-else-if="unitless" tone="warning">
    <strong>What unit is “{{ unitless.heading }}” in?</strong> Choose it under the column’s name.
  </NoticeBox>
  <FaultList
    v-else
    heading="Nothing can be imported until this is put right."
    :faults="store.faults.length ? store.faults : preview.problems"
  />

  <div class="fields">
    <SelectField v-model="store.armouryId" label="Also stock an armoury" none="None" :choices="armouryChoices" />
    <template v-if="preview.table">
      <SelectField
        v-if="sheets.length > 1"
        label="Sheet"
        :choices="sheets"
        :model-value="preview.table.sheet"
        @update:model-value="store.correct({ sheet: $event, columns: undefined })"
      />
      <SelectField
        label="Decimal mark"
        none="As the numbers show"
        :choices="DECIMAL_MARKS"
        :model-value="store.choices.decimalMark ?? null"
        @update:model-value="store.correct({ decimalMark: $event ?? undefined })"
      />
    </template>
    <SelectField
      v-if="preview.differing > 0 || store.choices.whenDifferent"
      :label="`Where yours differs (${formatNumber(preview.differing)})`"
      :choices="WHEN_DIFFERENT"
      :model-value="store.choices.whenDifferent ?? 'update'"
      @update:model-value="store.correct({ whenDifferent: $event })"
    />
  </div>

  <AppDisclosure v-if="preview.table" v-model:open="showsColumns" label="How each column is read">
    <ColumnTable :table="preview.table" />
  </AppDisclosure>
  <NoticeBox v-else-if="preview.warnings.length">
    <p v-for="warning in preview.warnings" :key="warning">{{ warning }}</p>
  </NoticeBox>
  <OutcomeList v-if="preview.lines.length || !preview.problems.length" :report="preview" is-preview />
</template>

<style scoped>
.fields {
  --field-width: 200px;
}
</style>
