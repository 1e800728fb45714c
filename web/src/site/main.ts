import { mount } from 'svelte';
import '../main';
import Erased from './Erased.svelte';
import Offers from './Offers.svelte';

mount(Erased, { target: document.body });
mount(Offers, { target: document.body });
