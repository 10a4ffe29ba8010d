#pragma once

#include "formats/flip/flip_form.h"
#include "formats/queens/queens_form.h"
#include "formats/turrets/turrets_form.h"
#include "lamps_form.h"
