#include "great_circle.h"
